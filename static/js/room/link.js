/** What the page says, and does, when the socket closes. The codes are in games/protocol.py. */

import { closeDialogs } from "../lib/dialog.js";
import { find, findAll } from "../lib/dom.js";
import { siteUrl } from "../lib/http.js";
import { gettext } from "../lib/i18n.js";

const LEFT = 4001;
const UNKNOWN_PLAYER = 4002;
const NO_ROOM = 4004;
const FAILURES_BEFORE_ADVICE = 4;

/** @param {string} text */
export function showBanner(text) {
  find(document, "#banner").textContent = text;
}

/** @param {number | null} code Null shows the room again. */
export function showDeadEnd(code) {
  const pages = findAll(document, "[data-close-code]");
  for (const page of pages) page.hidden = page.dataset.closeCode !== String(code);
  return (find(document, ".room").hidden = pages.some((page) => !page.hidden));
}

/**
 * @param {number} code
 * @param {number} failures
 * @param {boolean} everConnected
 * @returns {boolean} Whether to try again.
 */
export function explainClose(code, failures, everConnected) {
  if (code === LEFT) {
    location.assign(siteUrl(""));
    return false;
  }
  // The server has a page for each of these.
  if (code === NO_ROOM || (code === UNKNOWN_PLAYER && everConnected)) {
    location.reload();
    return false;
  }
  if (showDeadEnd(code)) {
    closeDialogs();
    showBanner("");
    return false;
  }
  const blocked = !everConnected && failures >= FAILURES_BEFORE_ADVICE;
  showBanner(
    blocked
      ? gettext("The game can't connect. A proxy or this network may be blocking WebSockets. Still trying…")
      : gettext("Connection lost. Reconnecting…"),
  );
  return true;
}
