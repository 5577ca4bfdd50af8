import { stored } from "./stored";

export const muted = stored("muted", false);

/** A run of notes: a pitch in hertz, and when it starts in seconds. */
export type Notes = [number, number][];

const sounds = {
  turn: [
    [587, 0],
    [784, 0.11],
  ],
  dice: [
    [180, 0],
    [240, 0.06],
    [160, 0.13],
    [210, 0.22],
  ],
  card: [[440, 0]],
  chat: [[880, 0]],
  key: [[1320, 0]],
  stamp: [
    [147, 0],
    [98, 0.04],
  ],
  win: [
    [523, 0],
    [659, 0.12],
    [784, 0.24],
    [1047, 0.38],
  ],
  lose: [
    [392, 0],
    [330, 0.18],
    [262, 0.38],
  ],
} satisfies Record<string, Notes>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;
let resting: number | undefined;
const longestSoundMs = 3000;

function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  // A running context mixes silence for ever, which drains a phone.
  audio.resume();
  window.clearTimeout(resting);
  resting = window.setTimeout(() => audio?.suspend(), longestSoundMs);
  return audio;
}

/** Safari, and so every browser on iOS, stays silent until a sound and an utterance have begun during a tap. */
export function unlockSoundOnFirstTap() {
  // Elsewhere it is not needed, and Firefox on Linux would complain of having no voices.
  if (!navigator.vendor.startsWith("Apple")) return;
  const unlock = () => {
    wakeAudio();
    globalThis.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
  };
  window.addEventListener("click", unlock, { capture: true, once: true });
}

/** Plays a shared sound, or a game's own notes. */
export function play(sound: Sound | Notes) {
  // Browsers allow no sound before the first tap.
  if (muted.get() || navigator.userActivation?.hasBeenActive === false) return;
  const audio = wakeAudio();
  for (const [pitch, delay] of typeof sound === "string" ? sounds[sound] : sound) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.001, start + 0.25);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.25);
  }
}
