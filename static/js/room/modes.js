/** Loads a game's part of the page, when the room first needs it. */

import { findAll } from "../lib/dom.js";
import { fetchFragment, siteUrl } from "../lib/http.js";
import { CAPTIONS, NOTICES, REFUSALS } from "./phrases.js";
/** @import { Mode } from "./types.js" */

const RETRY = 1_500;
const SHARED = structuredClone({ NOTICES, CAPTIONS, REFUSALS });

/** @type {Record<string, Mode>} Those that are loaded, by name. */
export const MODES = {};

const partsOf = (/** @type {string} */ name) => document.querySelector(`.mode-parts[data-mode="${name}"]`);

/** @param {string} name */
export async function loadMode(name) {
  while (!partsOf(name)) await fetchParts(name).catch(() => new Promise((retry) => setTimeout(retry, RETRY)));
  MODES[name] = await import(`../../modes/${name}/static/screen.js`);
}

/** @param {string} name This game's styles and phrases apply, so games need not mind each other's. */
export function useMode(name) {
  Object.assign(NOTICES, SHARED.NOTICES, MODES[name].NOTICES);
  Object.assign(CAPTIONS, SHARED.CAPTIONS, MODES[name].CAPTIONS);
  Object.assign(REFUSALS, SHARED.REFUSALS, MODES[name].REFUSALS);
  for (const link of findAll(document, ".mode-parts [rel=stylesheet]")) {
    const media = link.parentElement?.dataset.mode === name ? "all" : "not all";
    if (link.getAttribute("media") !== media) link.setAttribute("media", media);
  }
}

/** @param {string} name */
async function fetchParts(name) {
  const parts = await fetchFragment(siteUrl(`games/${name}/`));
  const loading = findAll(parts, "[rel=stylesheet], script").map(
    (file) => new Promise((onload, onerror) => Object.assign(file, { onload, onerror })),
  );
  document.body.append(parts);
  await Promise.all(loading).catch((error) => {
    partsOf(name)?.remove();
    throw error;
  });
}
