import type { Event } from "../../generated/foxtrail";
import type { Notes, Sound } from "../../kit/sound";

const run = (gap: number, ...pitches: number[]): Notes => pitches.map((pitch, index) => [pitch, index * gap]);

export const worn = run(0.09, 659, 784, 988);
export const notWorn = run(0.14, 494, 392);

export const eventSounds: Partial<Record<Event["type"], Sound | Notes>> = {
  rolled: "dice",
  walked: run(0, 330),
  fox_ran: run(0.1, 220, 262),
  revealed: run(0.07, 523, 784),
  cleared: run(0.08, 784, 659, 523),
};
