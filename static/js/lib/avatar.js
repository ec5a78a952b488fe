import { find } from "./dom.js";
import { siteUrl } from "./http.js";

const SEEDS = 1_000_000;

export const hueOf = (/** @type {number} */ seed) => seed % 360;

/**
 * Shows an avatar in `holder`'s image, and tints `holder` to match.
 * @param {HTMLElement} holder
 * @param {number} seed
 */
export function showAvatar(holder, seed) {
  const image = find(holder, "img.avatar", HTMLImageElement);
  const address = siteUrl(`avatar/${seed}.svg`);
  const failed = image.complete && !image.naturalWidth;
  if (failed || image.getAttribute("src") !== address) image.src = address;
  holder.style.setProperty("--hue", String(hueOf(seed)));
}

/** @param {HTMLFormElement} form One that includes the name field's template. */
export function enableShuffle(form) {
  const button = find(form, ".shuffle");
  const seed = find(form, "[name=avatar]", HTMLInputElement);
  button.addEventListener("click", () => {
    seed.value = String(Math.floor(Math.random() * SEEDS));
    showAvatar(button, Number(seed.value));
  });
}
