/** The game modes' screens. The page says which there are. */

import { NOTICES, REFUSALS } from "./phrases.js";

/** @import { Mode } from "./types.js" */

/** @type {Record<string, Mode>} By the mode's name in the settings. */
export const MODES = {};

/** @param {string[]} names */
export async function loadModes(names) {
  for (const name of names) {
    /** @type {Mode} */
    const mode = await import(`./modes/${name}.js`);
    MODES[name] = mode;
    Object.assign(NOTICES, mode.NOTICES);
    Object.assign(REFUSALS, mode.REFUSALS);
  }
}
