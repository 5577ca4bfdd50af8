import { useEffect } from "react";
import { useSignal } from "../../kit/signal";
import { muted } from "../../kit/sound";

/** Uses only the device's own voices, since the others would send players' names to a server. */
export function say(words: string) {
  if (muted.get() || !("speechSynthesis" in window)) return;
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && /^en/.test(lang));
  const voice = voices.find(({ lang }) => lang === navigator.language) ?? voices[0];
  speechSynthesis.cancel();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, rate: 0.95 }));
}

// Some browsers load their voices only once they have been asked for them.
globalThis.speechSynthesis?.getVoices();

/** Says the words whenever they change. With none, it lets the last ones finish. */
export function useSaying(words: string | undefined) {
  const silent = useSignal(muted);
  useEffect(() => {
    if (silent) globalThis.speechSynthesis?.cancel();
    else if (words) say(words);
  }, [words, silent]);
}
