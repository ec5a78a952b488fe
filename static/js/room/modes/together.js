/** The Draw together screen: the shared page, as large as it goes. */

import { stamp } from "../../lib/dom.js";
import { mountPage } from "../page.js";
/** @import { Mount } from "../types.js" */

/** @type {Mount} */
export function mount(root, room) {
  root.replaceChildren(stamp("together"));
  return mountPage(root, room);
}
