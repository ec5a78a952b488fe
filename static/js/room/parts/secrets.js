/** On a stream, whatever has `data-secret` stays covered until the host presses it. */

import { findAll } from "../../lib/dom.js";
import { rescueFocus } from "./focus.js";
/** @import { View } from "../types.js" */

let token = -1;
/** @type {Element | null | undefined} */
let justUncovered;

document.addEventListener("click", uncover, { capture: true });

/** @param {MouseEvent} event */
function uncover(event) {
  if (!(event.target instanceof Element)) return;
  // The second tap of a double one was meant for the cover, not for what lay under it.
  if (event.detail > 1 && justUncovered?.contains(event.target)) return event.stopPropagation();
  justUncovered = event.target.closest(".uncover")?.parentElement;
  justUncovered?.classList.add("uncovered");
  if (justUncovered) rescueFocus();
}

/** @param {View} view Each phase covers them again. */
export function coverSecrets(view) {
  document.body.classList.toggle("covering", view.options.streamer && view.may.includes("set_up"));
  if (token === view.token) return;
  token = view.token;
  for (const secret of findAll(document, ".uncovered")) secret.classList.remove("uncovered");
}
