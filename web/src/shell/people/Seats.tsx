import { Bot, Crown, EllipsisVertical, UserPlus } from "lucide-react";
import { useState } from "react";
import type { Pace, Person } from "../../generated/protocol";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { capitalised, listOf } from "../../kit/words";
import { sitters } from "../net/mirror";
import { membersOf, unseatedIn, useRoom } from "../room/context";
import { BotSheet } from "./BotSheet";
import { JoinSheet } from "./JoinSheet";
import { PersonSheet } from "./PersonSheet";
import styles from "./Seats.module.css";

type RowProps = {
  number?: number;
  avatar: string;
  name: string;
  status: string;
  host?: boolean;
  onOpen?: () => void;
};

function Row({ number, avatar, name, status, host, onOpen }: RowProps) {
  return (
    <li>
      <button type="button" className={styles.row} disabled={!onOpen} onClick={onOpen}>
        <span className={styles.number}>{number}</span>
        <Avatar name={avatar} />
        <span className={styles.who}>
          <b>
            {name} {host && <Crown size={15} role="img" aria-label="(host)" />}
          </b>
          <small className="muted">{status}</small>
        </span>
        {onOpen && <EllipsisVertical size={18} aria-hidden />}
      </button>
    </li>
  );
}

const paces: Pace[] = ["relaxed", "brisk", "instant"];

export function Seats({ readOnly = false }: { readOnly?: boolean }) {
  const { room, box, info, here, admitted, hosting, send } = useRoom();
  const [open, setOpen] = useState<{ person?: number; bot?: number; joining?: boolean }>({});
  const close = () => setOpen({});
  const person = room.people.find(({ id }) => id === open.person);

  const personRow = ({ id, name, avatar, here: mine, online, watcher }: Person, seat?: number) => {
    const chair = room.chairs[seat ?? -1];
    const partners = chair ? sitters(room, chair).filter((other) => other.id !== id) : [];
    const sharing = partners.length > 0 && `With ${listOf(partners.map((other) => other.name))}`;
    const doing = chair
      ? chair.by_bot
        ? "A bot is playing"
        : sharing
      : watcher
        ? "Waiting to be let in"
        : "Watching";
    const where = mine ? "On this device" : online ? "Connected" : "Away";
    const mayManage = hosting || mine || (admitted && (watcher || (id === room.host && !online)));
    return (
      <Row
        key={`person ${id}`}
        number={seat === undefined ? undefined : seat + 1}
        {...{ name, avatar }}
        host={id === room.host}
        status={doing ? `${doing} · ${where}` : where}
        onOpen={mayManage ? () => setOpen({ person: id }) : undefined}
      />
    );
  };

  return (
    <section className="stack" aria-label="Players">
      <ul className={styles.seats}>
        {room.chairs.flatMap((chair, seat) =>
          chair.members.length > 0 ? (
            sitters(room, chair).map((sitter) => personRow(sitter, seat))
          ) : (
            <Row
              key={seat}
              number={seat + 1}
              avatar="bot"
              name={chair.bot.name}
              status={`${capitalised(chair.bot.level)} bot`}
              onOpen={hosting ? () => setOpen({ bot: seat }) : undefined}
            />
          ),
        )}
        {unseatedIn(room).map((each) => personRow(each))}
      </ul>
      {!room.table && membersOf(room).length > info.most_seats && (
        <p className="muted">
          {box.title} has {info.most_seats} seats. Two people can share one, each on their own device.
        </p>
      )}
      {!readOnly && (
        <div className={styles.add}>
          <Button icon={UserPlus} onClick={() => setOpen({ joining: true })}>
            {here.length > 0 ? "Add a player here" : "Join"}
          </Button>
          {hosting && !room.table && room.chairs.length < info.most_seats && !info.people_only && (
            <Button icon={Bot} onClick={() => send({ type: "add_seat" })}>
              Add a bot
            </Button>
          )}
        </div>
      )}
      {hosting && room.chairs.some((chair) => chair.by_bot) && (
        <Choice
          legend="Bots’ pace"
          value={room.pace}
          onChange={(pace) => send({ type: "set_pace", pace })}
          options={paces.map((value) => ({ value, label: capitalised(value) }))}
        />
      )}

      {person && <PersonSheet person={person} onClose={close} />}
      {open.bot !== undefined && <BotSheet seat={open.bot} onClose={close} />}
      {open.joining && <JoinSheet onClose={close} />}
    </section>
  );
}
