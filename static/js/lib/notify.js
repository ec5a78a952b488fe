import { find } from "./dom.js";

const TOAST_TIME = 4_000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = find(document, "#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_TIME);
}

/**
 * Tells a screen reader, without moving the focus.
 * @param {string} text
 */
export function announce(text) {
  find(document, "#announcer").textContent = text;
}
