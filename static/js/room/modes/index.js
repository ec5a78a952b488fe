/** The registry of game screens, by the mode's name in the settings. */

import * as blanks from "./blanks.js";
import * as guess from "./guess.js";
import * as together from "./together.js";
/** @import { Mount, View } from "../types.js" */

/** @type {Record<string, { mount: Mount, summary?: (view: View) => string }>} */
export const MODES = { guess, together, blanks };
