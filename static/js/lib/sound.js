/** Short synthesised sounds. */

const MUTED_KEY = "scribbla-muted";
const NOTE_SECONDS = 0.09;

/** Each tune is in semitones from A4. */
const TUNES = {
  arrive: [3, 10],
  turn: [3, 7, 10, 15],
  score: [10, 15],
  right: [7, 10, 15, 19],
  nearly: [5, 4],
  tick: [12],
  reveal: [10, 7, 3],
  fanfare: [3, 7, 10, 15, 10, 15, 19],
};

/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let audio;
let muted = document.cookie.includes(`${MUTED_KEY}=1`);

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume());
}

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  document.cookie = `${MUTED_KEY}=${Number(value)}; path=/; max-age=31536000; samesite=lax`;
}

/** @param {Tune} tune */
export function play(tune) {
  if (muted || audio?.state !== "running") return;
  for (const [index, semitones] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2.5;
    const frequency = 440 * 2 ** (semitones / 12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
