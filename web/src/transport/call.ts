import { transport } from ".";
import { type ApiRequest, type Reply, wellFormedJson } from "./transport";

/** No answer came, so asking again may help. */
export class Unreachable extends Error {
  override message = "The server cannot be reached. Check that it is running.";
}

type Options = Pick<ApiRequest, "hostKey" | "signal" | "aside"> & {
  /** The statuses whose bodies are answers rather than refusals. */
  accept?: number[];
};

/** Undefined for what is not JSON, such as a proxy's error page. */
const jsonIn = (body: Blob) =>
  body
    .text()
    .then(JSON.parse)
    .catch(() => undefined);

async function refusalIn({ status, body }: Reply): Promise<Error> {
  const reason: string | undefined = (await jsonIn(body))?.error;
  if (reason) return new Error(reason);
  if (status === 413) return new Error("The file is larger than the proxy before this server allows.");
  return new Unreachable();
}

/** Sends a blob's bytes, or anything else as JSON. It throws the service's reason, which a player can read. */
export async function callForFile(
  route: string,
  sent?: unknown,
  { accept = [200], ...options }: Options = {},
) {
  const body = sent instanceof Blob ? sent : sent === undefined ? undefined : wellFormedJson(sent);
  const reply = await transport.request({ route, body, ...options }).catch(() => undefined);
  if (options.signal?.aborted) throw new DOMException("The request was given up.", "AbortError");
  if (!reply) throw new Unreachable();
  if (!accept.includes(reply.status)) throw await refusalIn(reply);
  return reply.body;
}

/** The same, for a route that answers in JSON. */
export async function call<Answer>(route: string, sent?: unknown, options?: Options): Promise<Answer> {
  const answer = await jsonIn(await callForFile(route, sent, options));
  if (answer === undefined) throw new Unreachable();
  return answer;
}
