import { useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/Fields";

/** An invitation may be pasted whole, with any words round its link. */
const codeIn = (typed: string) =>
  (typed.match(/\/r\/([\w-]+)/i)?.[1] ?? typed)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .slice(0, 8);

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [code, setCode] = useState("");
  return (
    <form
      className="row"
      style={{ flex: "1 1 260px", maxWidth: 400 }}
      onSubmit={(event) => {
        event.preventDefault();
        if (code) navigate(`/r/${code}`);
      }}
    >
      <TextField
        label="Room code"
        hideLabel
        placeholder="Have a room code?"
        autoCapitalize="characters"
        spellCheck={false}
        value={code}
        onChange={(event) => setCode(codeIn(event.target.value))}
      />
      <Button type="submit">Join</Button>
    </form>
  );
}
