/** The registry of game screens, by the mode's name in the settings. */

import * as guess from "./guess.js";
import * as together from "./together.js";
/** @import { Mount } from "../types.js" */

/** @type {Record<string, { mount: Mount }>} */
export const MODES = { guess, together };
