import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export type Status = { over: boolean; waiting: number[]; winners?: number[] };

/** Starts `inquest engine`. Each request is one line of JSON, and so is its reply. */
export function startEngine(program: string) {
  const engine = spawn(program, ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  return {
    async ask<Reply>(request: object): Promise<Reply> {
      engine.stdin.write(`${JSON.stringify(request)}\n`);
      const line = await replies.next();
      if (line.done) throw new Error("The engine has stopped.");
      const reply = JSON.parse(line.value);
      if (reply.error) throw new Error(reply.error);
      return reply;
    },
    stop: () => engine.stdin.end(),
  };
}
