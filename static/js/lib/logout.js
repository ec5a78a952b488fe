/** What this browser knows of logouts, from the cookie that gallery/logout.py sets. */

import { readCookie } from "./cookies.js";

const COOKIE = "scribbla_logout";
const ROOT = document.body.dataset.root;
const LATEST = `scribbla-logout:${ROOT}`;

/** Changes at each logout, for every tab. */
function latestLogout() {
  return readCookie(COOKIE)?.split(".")[0] ?? localStorage.getItem(LATEST);
}

const latestAtLoad = latestLogout();

/** Whether anybody has logged out since this page was loaded. */
export function hasLoggedOut() {
  return latestLogout() !== latestAtLoad;
}

/**
 * A tab that is asleep misses the news, and so looks again on waking.
 * @param {() => void} onLogout
 */
export function watchForLogout(onLogout) {
  for (const type of ["storage", "pageshow", "focus", "visibilitychange"]) {
    addEventListener(type, () => hasLoggedOut() && onLogout());
  }
}

/**
 * If `forget` fails, or the page is left first, the next page tries again.
 * @param {(players: string[]) => Promise<unknown>} forget
 */
export async function tidyAfterLogout(forget) {
  const [logout, ...players] = readCookie(COOKIE)?.split(".") ?? [];
  if (!logout) return;
  localStorage.setItem(LATEST, logout);
  await forget(players);
  document.cookie = `${COOKIE}=; max-age=0; path=${ROOT}`;
}
