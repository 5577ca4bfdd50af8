import { Pencil } from "lucide-react";
import { useState } from "react";
import type { Campaign, Chapter } from "../../generated/protocol";
import { Button, IconButton } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { Confirm } from "../../kit/Sheet";
import { counted } from "../../kit/words";
import { lineOf, nextCase } from "../room/campaigns";
import { useRoom } from "../room/context";
import styles from "./CampaignPanel.module.css";

function outcomeOf({ ending }: Chapter): string {
  const verdict = ending?.won ? "Solved" : "Not solved";
  return ending?.score === undefined ? verdict : `${verdict}, ${counted(ending.score, "point")}`;
}

function CampaignSoFar({ campaign }: { campaign: Campaign }) {
  const { catalog, hosting, send } = useRoom();
  const [name, setName] = useState<string>();
  const line = lineOf(campaign, campaign.head);
  const next = nextCase(campaign, catalog);
  const finished = [...campaign.chapters.entries()].filter(([, { ending }]) => ending);

  return (
    <section className={styles.campaign} aria-label="The campaign">
      <div className={styles.line}>
        <h2>{campaign.name}</h2>
        {hosting && (
          <IconButton icon={Pencil} label="Rename the campaign" onClick={() => setName(campaign.name)} />
        )}
      </div>
      <ol>
        {finished.map(([index, chapter]) => (
          <li key={chapter.table} className={styles.line}>
            <span>
              <b>{chapter.title}</b>
              <small className="muted">
                {outcomeOf(chapter)}
                {!line.includes(index) && " · set aside"}
              </small>
            </span>
            {hosting && index !== campaign.head && (
              <Button onClick={() => send({ type: "carry_on_from", campaign: campaign.id, chapter: index })}>
                Carry on from here
              </Button>
            )}
          </li>
        ))}
      </ol>
      <p className="muted">
        {next && `Next: ${next.title}. `}Playing a case again starts a new branch, and erases nothing. This
        room’s code brings you back to the campaign from any device.
      </p>
      {name !== undefined && (
        <Confirm
          title="Name the campaign"
          verb="Save"
          onConfirm={() => send({ type: "name_campaign", campaign: campaign.id, name })}
          onClose={() => setName(undefined)}
        >
          <TextField
            label="Name"
            maxLength={40}
            data-first-focus
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Confirm>
      )}
    </section>
  );
}

/** The room's campaigns in the chosen game. */
export function CampaignPanel() {
  const { room } = useRoom();
  return room.campaigns
    .filter(({ game }) => game === room.game)
    .map((campaign) => <CampaignSoFar key={campaign.id} campaign={campaign} />);
}
