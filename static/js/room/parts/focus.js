/** When a keyboard user's control goes away, the focus goes to whatever they need next. */

import { findAll } from "../../lib/dom.js";

// In order of urgency. A screen marks the controls that a turn waits on.
const NEXT = [".screen [data-awaited]", ".board .drawable .picture", ".actions .button:enabled", ".chat input"];

let usingKeyboard = false;
// A phone's keyboard sends keys too, but only a real one has Tab.
addEventListener("keydown", ({ key }) => (usingKeyboard ||= key === "Tab"));
addEventListener("pointerdown", () => (usingKeyboard = false));

const shows = (/** @type {HTMLElement} */ element) => element.offsetParent && getComputedStyle(element).visibility === "visible";

export function rescueFocus() {
  const focused = document.activeElement;
  const stillWorks = focused instanceof HTMLElement && shows(focused) && focused.tabIndex >= 0;
  if (!usingKeyboard || stillWorks || document.querySelector("dialog[open]")) return;
  NEXT.flatMap((selector) => findAll(document, selector))
    .find(shows)
    ?.focus();
}
