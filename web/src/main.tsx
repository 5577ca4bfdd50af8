import "@fontsource/jost/latin-400.css";
import "@fontsource/jost/latin-600.css";
import "@fontsource/playfair-display/latin-700.css";
import "./kit/tokens.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { isLocal } from "./kit/addresses";
import { unlockSoundOnFirstTap } from "./kit/sound";
import { ignoreStrayInput } from "./kit/strayInput";
import { allowTranslation } from "./kit/translation";
import { App } from "./shell/App";
import { renewIdentity } from "./shell/identity/deviceKey";
import { keepOffline } from "./shell/local/offline";

// Whatever needs the key asks for it again, and reports a failure then.
renewIdentity().catch(() => undefined);

// The games still play without it, and the next visit tries again.
if (isLocal) addEventListener("load", () => keepOffline().catch(() => undefined));

async function start(root: HTMLElement) {
  ignoreStrayInput();
  allowTranslation();
  unlockSoundOnFirstTap();
  // Chromium got this last of all that the fallbacks supply.
  if (!("toSorted" in Array.prototype)) await import("./kit/oldBrowsers");
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

const root = document.getElementById("root");
if (root) start(root);
