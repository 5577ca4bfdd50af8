import { stored } from "../../kit/stored";

export type Profile = { name: string; avatar: string };
export const profile = stored<Profile | null>("profile", null);
/** Who plays here until a name is given. */
export const defaultProfile: Profile = { name: "Detective", avatar: "owl" };
