/** The toy's noises, made on the spot, and the buzz that goes with each. */

/** A note's pitch in hertz, its length and its delay in seconds, and its loudness. */
type Note = readonly [pitch: number, length: number, delay: number, loudness: number];

const SOUNDS = {
  notch: { buzz: 4, notes: [[2100, 0.018, 0, 0.1]] },
  pocket: {
    buzz: 18,
    notes: [
      [620, 0.06, 0, 0.4],
      [1350, 0.03, 0, 0.16],
      [700, 0.04, 0.055, 0.1],
    ],
  },
  tray: {
    buzz: 30,
    notes: [
      [440, 0.08, 0, 0.4],
      [1100, 0.04, 0, 0.16],
      [1320, 0.3, 0.06, 0.09],
    ],
  },
  locked: { buzz: 35, notes: [[170, 0.11, 0, 0.45]] },
  won: {
    buzz: 60,
    notes: [
      [523, 0.25, 0, 0.2],
      [659, 0.25, 0.11, 0.2],
      [784, 0.25, 0.22, 0.2],
      [1047, 0.7, 0.33, 0.2],
    ],
  },
} as const satisfies Record<string, { buzz: number; notes: readonly Note[] }>;

const SETTING = "downfall-sound";

let audio: AudioContext | undefined;
let isOn = storedSetting() !== "off";

/** Some browsers forbid storage, and the switch then lasts for the visit. */
function storedSetting(): string | null {
  try {
    return localStorage.getItem(SETTING);
  } catch {
    return null;
  }
}

export function isSoundOn(): boolean {
  return isOn;
}

export function switchSound(on: boolean): void {
  isOn = on;
  wakeSound();
  sound("pocket", true);
  try {
    localStorage.setItem(SETTING, on ? "on" : "off");
  } catch {
    // As above.
  }
}

/** A browser lets a page make a noise only once the player has touched it. */
export function wakeSound(): void {
  if (!isOn) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/** `isFelt` is for what the player's own hand does. */
export function sound(name: keyof typeof SOUNDS, isFelt: boolean): void {
  if (!isOn || !audio) return;
  const { buzz, notes } = SOUNDS[name];
  if (isFelt) navigator.vibrate?.(buzz);
  if (audio.state === "running") for (const note of notes) strike(audio, note);
}

function strike(context: AudioContext, [pitch, length, delay, loudness]: Note): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
