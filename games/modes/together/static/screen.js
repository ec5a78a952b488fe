/** The Draw together screen: the room's page, as large as it goes. */

import { cloneTemplate } from "../../../js/lib/dom.js";
import { mountDoodle } from "../../../js/room/parts/doodle.js";
/** @import { Mount } from "../../../js/room/types.js" */

/** @type {Mount} */
export function mount(root, room) {
  root.replaceChildren(cloneTemplate("together"));
  return mountDoodle(root, room);
}
