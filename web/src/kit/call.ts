/** No answer came, so asking again may help. */
export class Unreachable extends Error {
  override message = "The server cannot be reached. Check that it is running.";
}

/**
 * A GET, or a POST of JSON or of a blob's bytes. It throws the server's reason, which a player can read.
 * Aborting the signal closes the request, so that the server can stop working on it.
 */
export async function call<Answer>(route: string, body?: unknown, signal?: AbortSignal): Promise<Answer> {
  const bytes = body instanceof Blob ? body : JSON.stringify(body);
  const request = body === undefined ? {} : { method: "POST", body: bytes };
  const response = await fetch(`/api/${route}`, { ...request, signal }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (response?.ok && answer !== undefined) return answer;
  throw answer?.error ? new Error(answer.error) : new Unreachable();
}
