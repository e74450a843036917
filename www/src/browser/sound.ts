/** Quiet synthesised sounds, and a short vibration. */
import { settings } from "../settings";

/** Each note's pitch in hertz, how long a note rings in seconds, and the buzz in milliseconds. */
const CUES = {
  jump: { notes: [247], ring: 0.07, buzz: [6] },
  homecoming: { notes: [523, 784], ring: 0.16, buzz: [14] },
  win: { notes: [523, 659, 784, 1047], ring: 0.45, buzz: [14, 70, 14, 70, 30] },
};
const WAVE = "triangle";
const BETWEEN_NOTES = 0.085;
const VOLUME = 0.07;
/** A running context keeps the sound device awake, so it is suspended after this much silence. */
const IDLE_MS = 1500;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function wake(): AudioContext | undefined {
  if (!settings.value.sound || typeof AudioContext !== "function") return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => audio?.suspend(), IDLE_MS);
  return audio;
}

/** The device and the first tone are slow to set up, so that starts at the press before a move. */
export function prepareSound(): () => void {
  const prepare = (): void => {
    const audio = wake();
    if (audio) new OscillatorNode(audio, { type: WAVE });
  };
  addEventListener("pointerdown", prepare, { once: true });
  return () => removeEventListener("pointerdown", prepare);
}

export function playCue(cue: Cue): void {
  const audio = wake();
  if (!audio) return;
  const { notes, ring, buzz } = CUES[cue];
  // A frame of another site may not vibrate, and a browser logs an error before the first tap.
  if (self === top && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { type: WAVE, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(VOLUME / 500, start + ring);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
