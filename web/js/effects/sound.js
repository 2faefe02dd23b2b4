// Short sounds, made on the spot, and vibration. `data-cues` names those to play, in order.
// Each `data-lights` comes first, with a note that rises by its `data-rank`.

import { isOn, pace } from "../device/preferences.js";
import { all, app } from "../dom.js";
import { LIGHT_GAP_MS } from "./motion.js";

const VOLUME = 0.12;
const SCALE = [-9, -7, -5, -2, 0]; // pentatonic, so that any run of it sounds well

/**
 * Notes are in semitones from the A above middle C, and times in seconds. A drone lies under them.
 * @type {Record<string, {notes: number[], gap: number, ring: number, wave: OscillatorType, drone?: number, buzz?: number[]}>}
 */
const CUES = {
  move: { notes: [-14, -7], gap: 0.05, ring: 0.14, wave: "sine", buzz: [8] },
  card: { notes: [-2], gap: 0.06, ring: 0.07, wave: "triangle" },
  gain: { notes: [10, 17], gap: 0.06, ring: 0.18, wave: "sine" },
  score: {
    notes: [3, 7, 10, 15],
    gap: 0.09,
    ring: 0.5,
    wave: "triangle",
    drone: -21,
    buzz: [20, 50, 40],
  },
  threat: { notes: [-9, -15], gap: 0.16, ring: 0.45, wave: "triangle", buzz: [60] },
  hurt: { notes: [-17, -23], gap: 0.07, ring: 0.2, wave: "triangle", buzz: [30] },
  win: {
    notes: [3, 7, 10, 15, 19, 22, 27],
    gap: 0.12,
    ring: 0.9,
    wave: "triangle",
    drone: -21,
    buzz: [30, 60, 30, 60, 120],
  },
  lose: { notes: [-2, -5, -9, -14], gap: 0.22, ring: 0.7, wave: "sine", buzz: [150] },
};

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound start only from a gesture. */
export function listenForSound() {
  const wake = () => {
    if (!isOn("sound") || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", wake, true);
}

export function playCues() {
  const names = app.querySelector("[data-cues]")?.getAttribute("data-cues")?.split(" ") ?? [];
  const cues = document.hidden ? [] : names.flatMap((name) => CUES[name] ?? []);
  const buzz = cues.findLast((cue) => cue.buzz)?.buzz;
  if (buzz && isOn("vibration") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(buzz);
  }
  if (!audio || !isOn("sound")) return;
  let start = audio.currentTime;
  for (const { dataset } of all("[data-lights]")) {
    const rank = Math.min(Number(dataset.rank), 2 * SCALE.length);
    const note = 12 * Math.floor(rank / SCALE.length) + SCALE[rank % SCALE.length];
    for (const each of [note, note + 12]) ring(audio, each, start, 0.4, "sine");
    start += (LIGHT_GAP_MS * pace()) / 1000;
  }
  for (const cue of cues) {
    if (cue.drone !== undefined) ring(audio, cue.drone, start, 2.5 * cue.ring, "sine");
    for (const note of cue.notes) {
      ring(audio, note, start, cue.ring, cue.wave);
      start += cue.gap;
    }
  }
}

/** @type {(audio: AudioContext, note: number, start: number, length: number, type: OscillatorType) => void} */
function ring(audio, note, start, length, type) {
  const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}
