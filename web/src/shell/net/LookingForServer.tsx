import { useEffect, useState } from "react";
import { Notice } from "../Notice";
import { fetchCatalog } from "./api";
import { longestRetryMs } from "./connection";

/** Shown while a room's channel will not open. If the server answers requests all the while, it says why. */
export function LookingForServer() {
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    const request = new AbortController();
    let timer: number | undefined;
    // One answer could be from a server that has just come back, and that the channel has yet to try.
    const check = async (answeredBefore: boolean) => {
      const answered = await fetchCatalog(request.signal).then(Boolean, () => false);
      if (request.signal.aborted) return;
      if (answered && answeredBefore) setBlocked(true);
      else timer = window.setTimeout(check, longestRetryMs + 500, answered);
    };
    check(false);
    return () => {
      request.abort();
      window.clearTimeout(timer);
    };
  }, []);
  return (
    <Notice title="Looking for the server…">
      {blocked &&
        "The server answers, but its WebSocket connection is not getting through. If you run the server, make " +
          "its proxy pass on the Upgrade and Connection headers. If not, tell whoever does, or try another network."}
    </Notice>
  );
}
