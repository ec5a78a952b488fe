/** The way from a finale back to the lobby. */

import { find, setText } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { nameOf, ownSeat } from "./seats.js";
/** @import { Send, View } from "../types.js" */

/**
 * @param {HTMLElement} root Holds games/rematch.html.
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function mountRematch(root, send) {
  const [button, note] = [find(root, ".rematch"), find(root, ".rematch-note")];
  return (view) => {
    const [you, hosting] = [ownSeat(view), view.may.includes("start")];
    button.onclick = () => send({ t: "rematch", token: view.token });
    button.hidden = !hosting && !you.playing;
    button.ariaPressed = hosting ? null : String(Boolean(you.ready));
    const waiting = format(gettext("Waiting for %(name)s to call a rematch."), { name: nameOf(view, view.host) });
    setText(note, !hosting && (you.ready || !you.playing) ? waiting : gettext("Good game! One more?"));
  };
}
