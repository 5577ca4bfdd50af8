import type { Action, Investigator } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { capitalised } from "../../../kit/words";
import { useCasefile } from "../context";
import { Portrait } from "../Portrait";
import { orderOf, profileOf } from "../wording";
import styles from "./Board.module.css";

const abilities: Record<Investigator, Action["type"]> = {
  haddad: "write_report",
  brandt: "second_look",
  okonjo: "favour",
  lindqvist: "improvise",
  maddox: "rally",
};

export function TeamSheet({ onClose }: { onClose: () => void }) {
  const { scene, view, may, propose, players } = useCasefile();
  const use = (action: Action) => {
    onClose();
    propose(action);
  };
  return (
    <Sheet title="The team" onClose={onClose}>
      <ul className="stack">
        {view.team.map(({ investigator, seat, used_today }) => {
          const profile = profileOf(scene, investigator);
          const uses = view.legal.filter(({ type }) => type === abilities[investigator]);
          return (
            <li key={investigator} className={styles.member}>
              <Portrait who={investigator} size={56} />
              <div>
                <h3>{profile?.name}</h3>
                <small className="muted">
                  {profile?.role} · {seat === undefined ? "Consultant" : players[seat]?.name}
                </small>
                {seat !== undefined && (
                  <>
                    <p>
                      <b>{profile?.ability}.</b> {profile?.about}
                    </p>
                    <div className="row">
                      {uses.map((action, at) => (
                        <Button key={at} disabled={!may(action)} onClick={() => use(action)}>
                          {capitalised(orderOf(action, scene))}
                        </Button>
                      ))}
                      {uses.length === 0 && (
                        <i className="muted">{used_today ? "Used today." : "Cannot be used now."}</i>
                      )}
                    </div>
                  </>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
