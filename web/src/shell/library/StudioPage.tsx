import { useEffect } from "react";
import { isLocal } from "../../kit/addresses";
import { useLoaded } from "../../kit/hooks";
import { hostKey } from "../../kit/hostKey";
import { useSignal } from "../../kit/signal";
import { Drafts, Editor, sessionOf } from "../../studio";
import { deviceKey } from "../identity/deviceKey";
import { defaultProfile, profile } from "../identity/profile";
import { askToPersist } from "../local/offline";
import { Notice } from "../Notice";
import { fetchAccess } from "./api";
import { HostKeyForm } from "./HostKeyForm";

const player = async () => ({ key: await deviceKey(), host: profile.get() ?? defaultProfile });

function Draft({ draft }: { draft: string }) {
  const { value: session, error } = useLoaded(draft, sessionOf);
  useEffect(() => void (isLocal && askToPersist()), []);
  if (!session)
    return <Notice title={error ? "The draft did not open" : "Opening the draft…"}>{error}</Notice>;
  return <Editor session={session} player={player} />;
}

/** Lets the server's owner into the studio. */
export default function StudioPage({ draft }: { draft?: string }) {
  const { value: access, error } = useLoaded(useSignal(hostKey), fetchAccess);
  if (!access)
    return <Notice title={error ? "The studio did not open" : "Opening the studio…"}>{error}</Notice>;
  if (access.host) return draft ? <Draft key={draft} draft={draft} /> : <Drafts />;
  return (
    <Notice title="The studio is for this server’s host" action={<HostKeyForm />}>
      Anyone can write in the browser edition, which needs no server.
    </Notice>
  );
}
