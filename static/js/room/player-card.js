/** The dialog that opens from a player in the roster. */

import { showAvatar } from "../lib/avatar.js";
import { find, keyedList, setText } from "../lib/dom.js";
/** @import { Screen, Seat, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {Screen} screen
 */
export function actionsOn(view, seat, screen) {
  return screen.actions?.(view, seat) ?? [];
}

/**
 * @param {HTMLElement} roster
 * @returns {(view: View, screen: Screen) => void}
 */
export function mountPlayerCard(roster) {
  const dialog = find(document, "#player-card", HTMLDialogElement);
  let shown = 0;
  let render = () => {};

  roster.addEventListener("click", ({ target }) => {
    shown = Number(/** @type {HTMLElement} */ (target).closest("li")?.dataset.key);
    render();
  });

  return (view, screen) => {
    render = () => {
      const seat = view.seats.find(({ id }) => id === shown);
      if (!seat) return dialog.close();
      showAvatar(dialog, seat.avatar);
      setText(find(dialog, "h2 bdi"), seat.name);
      const actions = actionsOn(view, seat, screen);
      keyedList(find(dialog, ".menu-items"), "action", actions, ({ label }) => label, (button, { label, run }) => {
        setText(button, label);
        button.onclick = () => {
          dialog.close();
          run();
        };
      });
    };
    if (dialog.open) render();
  };
}
