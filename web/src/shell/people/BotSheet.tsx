import { useState } from "react";
import { Button } from "../../kit/Button";
import { Choice, TextField } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { capitalised } from "../../kit/words";
import { isOver, useRoom } from "../room/context";

export function BotSheet({ seat, onClose }: { seat: number; onClose: () => void }) {
  const { room, mirror, catalog, request } = useRoom();
  const [bot, setBot] = useState(room.chairs[seat]?.bot ?? { name: "", level: "" });
  const game = catalog.games.find(({ info }) => info.id === room.game);
  const levels = game?.bots ?? [];
  const levelFixed = room.table !== undefined && !isOver(mirror);
  const mayRemove = !room.table && room.chairs.length > (game?.info.fewest_seats ?? 0);

  const save = () => request({ type: "set_bot", seat, bot }).then(onClose, toastError);
  const saveForAll = () => {
    for (const [other, chair] of room.chairs.entries()) {
      if (other !== seat)
        request({ type: "set_bot", seat: other, bot: { ...chair.bot, level: bot.level } }).catch(toastError);
    }
    save();
  };

  return (
    <Sheet
      title={`The bot in seat ${seat + 1}`}
      onClose={onClose}
      actions={
        <>
          {mayRemove && (
            <Button onClick={() => request({ type: "remove_seat", seat }).then(onClose, toastError)}>
              Remove
            </Button>
          )}
          <Button tone="primary" onClick={save}>
            Save
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        maxLength={16}
        value={bot.name}
        onChange={(event) => setBot({ ...bot, name: event.target.value })}
      />
      <Choice
        legend="Level"
        value={bot.level}
        disabled={levelFixed}
        onChange={(level) => setBot({ ...bot, level })}
        options={levels.map(({ name }) => ({ value: name, label: capitalised(name) }))}
      />
      <p className="muted">
        {levels.find(({ name }) => name === bot.level)?.about}{" "}
        {levelFixed && "The level can change between games."}
      </p>
      {!levelFixed && <Button onClick={saveForAll}>Make every bot {capitalised(bot.level)}</Button>}
    </Sheet>
  );
}
