/** No answer came, so asking again may help. */
export class Unreachable extends Error {
  override message = "The server cannot be reached. Check that it is running.";
}

/** A GET, or a POST of JSON or of a blob's bytes. It throws the server's reason, which a player can read. */
export async function call<Answer>(route: string, body?: unknown): Promise<Answer> {
  const bytes = body instanceof Blob ? body : JSON.stringify(body);
  const request = body === undefined ? {} : { method: "POST", body: bytes };
  const response = await fetch(`/api/${route}`, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw answer?.error ? new Error(answer.error) : new Unreachable();
}
