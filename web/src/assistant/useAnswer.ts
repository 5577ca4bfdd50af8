import { useEffect, useEffectEvent, useState } from "react";
import { Unreachable } from "../transport/call";

const retryAfter = 1500;

export type Answer<Value> = {
  /** Only ever the answer to the present question. */
  value?: Value;
  error?: Error;
  /** While waiting: the answer to the question before, which may hold its place on the page. */
  earlier?: Value;
};

/**
 * Asks whenever the question changes, and keeps asking while the server cannot be reached. A request whose
 * answer is no longer wanted is aborted.
 */
export function useAnswer<Question, Value>(
  question: Question,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const key = JSON.stringify(question ?? null);
  const [reply, setReply] = useState<{ key?: string; value?: Value; error?: Error }>({});
  const start = useEffectEvent((signal: AbortSignal) => ask(question, signal));
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    let timer: number | undefined;
    const attempt = () =>
      start(signal).then(
        (value) => signal.aborted || setReply({ key, value }),
        (error: Error) => {
          if (signal.aborted) return;
          setReply({ key, error });
          if (error instanceof Unreachable) timer = window.setTimeout(attempt, retryAfter);
        },
      );
    attempt();
    return () => {
      request.abort();
      window.clearTimeout(timer);
    };
  }, [key]);
  if (reply.key === key) return reply;
  return reply.error instanceof Unreachable ? { error: reply.error } : { earlier: reply.value };
}
