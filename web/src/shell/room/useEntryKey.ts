import { useEffect } from "react";
import { dropFragment } from "../../kit/addresses";
import { type Loaded, useLoaded } from "../../kit/hooks";
import { toastError } from "../../kit/Toasts";
import { Unreachable } from "../../transport/call";
import { deviceKey } from "../identity/deviceKey";
import { claimHosting } from "../net/api";

const passInLink = () => location.hash.match(/^#hosting=(\w+)/)?.[1];

/** The owner's link is used before connecting, because a device that was removed is not let in without it. */
async function prepare(code: string): Promise<string> {
  const pass = passInLink();
  if (pass) {
    await claimHosting(code, pass).catch((error) => {
      if (error instanceof Unreachable) throw error;
      toastError(error);
    });
    dropFragment();
  }
  return deviceKey();
}

/** The key with which to enter the room. */
export function useEntryKey(code: string): Loaded<string> {
  useEffect(() => {
    const restart = () => passInLink() && location.reload();
    window.addEventListener("hashchange", restart);
    return () => window.removeEventListener("hashchange", restart);
  }, []);
  return useLoaded(code, prepare);
}
