import { gettext } from "../../../js/lib/i18n.js";
import { Miniatures } from "../../../js/room/parts/miniatures.js";
/** @import { Ink } from "../../../js/room/net/ink.js" */

/** @param {Ink} ink */
export function drawnAnswers(ink) {
  return new Miniatures(ink, gettext("A drawn answer"));
}
