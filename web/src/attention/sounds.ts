import { switchedBy } from "../switches";

export const soundOn = switchedBy("sound", true);

/** Each tune's notes in hertz, and the seconds from one to the next. Made here, so there is nothing to download. */
const TUNES = {
  move: { notes: [520], pace: 0.05 },
  news: { notes: [659, 880], pace: 0.12 },
  hurry: { notes: [988, 988, 988], pace: 0.14 },
  won: { notes: [523, 659, 784, 1047], pace: 0.11 },
  lost: { notes: [392, 311, 262], pace: 0.17 },
  ended: { notes: [440, 440], pace: 0.16 },
};
const VOLUME = 0.18;

export type Tune = keyof typeof TUNES;

let audio: AudioContext | undefined;

// Browsers let a page start sound only from a gesture, and an opponent's move is none.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.peek()) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

export function sound(tune: Tune): void {
  if (!audio || !soundOn.peek()) return;
  const { notes, pace } = TUNES[tune];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * pace;
    const end = start + pace * 1.8;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
