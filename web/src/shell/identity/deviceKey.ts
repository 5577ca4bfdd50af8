// The secret key by which the server knows this device's seats and scores, and the ways to get it back.

import type { DeviceKey, OwnRoom } from "../../generated/protocol";
import { ownAddress } from "../../kit/addresses";
import { stored } from "../../kit/stored";
import { call } from "../../transport/call";
import { defaultProfile, profile } from "./profile";
import { type RecentRoom, recentRooms } from "./recentRooms";

export type Identity = { key: string; rooms: OwnRoom[] };

const key = stored("key", "");
/** Keys that a return link has replaced here, which may be the only way back to their rooms. */
export const earlierKeys = stored<{ key: string; name: string }[]>("earlier-keys", []);

/** The server keeps the key in a cookie, which outlives localStorage. With no key, it answers from the cookie. */
const exchangeKey = async (known?: string) => (await call<DeviceKey>("device", { key: known })).key;

export const fetchIdentity = async (key: string): Promise<Identity> => ({
  key,
  rooms: await call<OwnRoom[]>("device/rooms", { key }),
});

/** Who this key played as most recently, if it ever gave a name. */
export const personOf = ({ rooms }: Identity) =>
  rooms.flatMap(({ people }) => people).find(({ here, name }) => here && name !== defaultProfile.name);

const asRecentRoom = ({
  code,
  game,
  people,
  campaign,
  on_campaign,
  status,
  last_played,
}: OwnRoom): RecentRoom => ({
  code,
  game,
  company: people.filter(({ here }) => !here).map(({ name }) => name),
  campaign,
  onCampaign: on_campaign,
  status,
  at: Date.parse(last_played),
});

function remember(identity: Identity) {
  const person = personOf(identity);
  if (person) profile.set({ name: person.name, avatar: person.avatar });
  recentRooms.set(identity.rooms.map(asRecentRoom));
  key.set(identity.key);
}

async function recover() {
  const identity = await fetchIdentity(await exchangeKey());
  // Another tab may have got a key meanwhile, and be playing with it.
  if (key.get()) await exchangeKey(key.get());
  else remember(identity);
}

let recovery: Promise<void> | undefined;

export async function deviceKey(): Promise<string> {
  if (!key.get()) {
    recovery ??= recover().finally(() => {
      recovery = undefined;
    });
    await recovery;
  }
  return key.get();
}

/** Call this at each visit, so that the cookie never runs out. */
export const renewIdentity = () => (key.get() ? exchangeKey(key.get()) : deviceKey());

export const renewRooms = async () => remember(await fetchIdentity(await deviceKey()));

export async function switchTo(identity: Identity) {
  const current = await deviceKey();
  await exchangeKey(identity.key);
  if (current === identity.key) return;
  const others = earlierKeys.get().filter((earlier) => earlier.key !== identity.key);
  const name = (profile.get() ?? defaultProfile).name;
  earlierKeys.set(recentRooms.get().length > 0 ? [{ key: current, name }, ...others] : others);
  remember(identity);
}

/** The key is in the fragment, which no log sees. */
export const returnLink = async () => `${ownAddress}/#return=${await deviceKey()}`;
export const keyInLink = (link: string) => link.match(/#return=([\w-]{32,128})/)?.[1];
