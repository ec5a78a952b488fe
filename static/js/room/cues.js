import { play } from "../lib/sound.js";
/** @import { Tune } from "../lib/sound.js" */
/** @import { Line } from "./types.js" */

/** @type {Record<string, Tune | undefined>} */
const TUNES = { joined: "arrive", guessed: "guessed", close: "close", word_was: "reveal" };

/**
 * The sound, if any, of a chat line that has just arrived.
 * @param {Line} line
 * @param {number | undefined} you
 */
export function cue(line, you) {
  const tune = line.kind === "guessed" && line.seat === you ? "right" : TUNES[line.kind];
  if (tune) play(tune);
}
