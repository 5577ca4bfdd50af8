import { network } from "./network";
import type { Transport } from "./transport";

/** The one place that says how this edition of the client reaches the service. */
export const transport: Transport = network;
