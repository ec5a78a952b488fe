/** On a stream, whatever has `data-secret` stays covered until the host presses it. */

import { findAll } from "../../lib/dom.js";
/** @import { View } from "../types.js" */

let token = -1;

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest(".uncover")?.parentElement?.classList.add("uncovered");
});

/** @param {View} view Each phase covers them again. */
export function coverSecrets(view) {
  document.body.classList.toggle("covering", view.options.streamer && view.may.includes("set_up"));
  if (token === view.token) return;
  token = view.token;
  for (const secret of findAll(document, ".uncovered")) secret.classList.remove("uncovered");
}
