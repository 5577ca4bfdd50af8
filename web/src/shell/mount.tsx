import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { unlockSoundOnFirstTap } from "../kit/sound";
import { ignoreStrayInput } from "../kit/strayInput";
import { allowTranslation } from "../kit/translation";

export async function mount(app: ReactNode) {
  const root = document.getElementById("root");
  if (!root) return;
  ignoreStrayInput();
  allowTranslation();
  unlockSoundOnFirstTap();
  // Chromium got this last of all that the fallbacks supply.
  if (!("toSorted" in Array.prototype)) await import("../kit/oldBrowsers");
  createRoot(root).render(<StrictMode>{app}</StrictMode>);
}
