import { stored } from "./stored";

/** What makes this browser the server's host. */
export const hostKey = stored("host-key", "");
