import type { View } from "../../../generated/casefile";

export const countOf = (view: View, token: string) =>
  view.pool.find((amount) => amount.token.toLowerCase() === token)?.count ?? 0;
