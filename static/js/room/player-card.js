/** The dialog that opens from a player in the roster, and all that can be done in it. */

import { showAvatar } from "../lib/avatar.js";
import { confirm } from "../lib/dialog.js";
import { find, keyedList, setText } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { TEAMS } from "./teams.js";
/** @import { Chat } from "./chat.js" */
/** @import { Action, Screen, Seat, View } from "./types.js" */

/**
 * @param {HTMLElement} roster
 * @param {(command: object) => boolean} send
 * @param {Chat} chat
 * @returns {(view: View, screen: Screen) => void}
 */
export function mountPlayerCard(roster, send, chat) {
  const dialog = find(document, "#player-card", HTMLDialogElement);
  const rename = find(dialog, ".rename", HTMLFormElement);
  const newName = find(rename, "input", HTMLInputElement);
  let shown = 0;
  let render = () => {};

  roster.addEventListener("click", ({ target }) => {
    shown = Number(/** @type {HTMLElement} */ (target).closest("li")?.dataset.key);
    newName.value = "";
    render();
  });
  rename.addEventListener("submit", () => send({ t: "rename", seat: shown, name: newName.value }));

  return (view, screen) => {
    render = () => {
      const seat = view.seats.find(({ id }) => id === shown);
      if (!seat) return dialog.close();
      showAvatar(dialog, seat.avatar);
      setText(find(dialog, "h2 bdi"), seat.name);
      const hosting = view.host === view.you;
      rename.hidden = !hosting;
      const actions = [
        ...(seat.id === view.you ? [] : anyonesActions(view, seat, send, chat)),
        ...(screen.actions?.(view, seat) ?? []),
        ...(hosting ? hostsActions(view, seat, send) : []),
      ];
      keyedList(find(dialog, ".menu-items"), "action", actions, ({ label }) => label, (button, { label, run, grave }) => {
        setText(button, label);
        button.classList.toggle("grave", Boolean(grave));
        button.onclick = () => {
          dialog.close();
          run();
        };
      });
    };
    if (dialog.open) render();
  };
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {(command: object) => boolean} send
 * @param {Chat} chat
 * @returns {Action[]}
 */
function anyonesActions(view, { id }, send, chat) {
  const label = chat.ignores(id) ? gettext("Unmute for me") : gettext("Mute for me");
  const actions = [{ label, run: () => chat.toggleIgnoring(id) }];
  if (view.options.listed) {
    actions.push({ label: gettext("Report to the admins"), run: () => send({ t: "report", seat: id }) });
    if (id !== view.host || view.stand_in) {
      actions.push({ label: gettext("Vote to kick"), run: () => send({ t: "vote_kick", seat: id }) });
    }
  }
  return actions;
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {(command: object) => boolean} send
 * @returns {Action[]}
 */
function hostsActions(view, { id, name, playing, muted, team }, send) {
  /** @type {Action[]} */
  const actions = [];
  const offer = (/** @type {string} */ label, /** @type {string} */ action, question = "") => {
    const run = async () => {
      if (!question || (await confirm(format(question, { name }), label))) send({ t: "moderate", seat: id, action });
    };
    actions.push({ label, run, grave: action === "remove" || action === "ban" });
  };

  for (let other = 1; playing && other <= view.options.teams; other++) {
    const label = format(gettext("Move to the %(team)s"), { team: TEAMS[other].name });
    if (other !== team) actions.push({ label, run: () => send({ t: "team", seat: id, team: other }) });
  }
  if (!playing) offer(gettext("Give them a seat"), "seat");
  if (id === view.you) return actions;
  offer(muted ? gettext("Unmute for everyone") : gettext("Mute for everyone"), muted ? "unmute" : "mute");
  if (view.stand_in) return actions;
  offer(gettext("Make them the host"), "hand_over", gettext("Hand the room over to %(name)s?"));
  offer(gettext("Remove from the room"), "remove", gettext("Remove %(name)s? They can come back, unless the room is locked."));
  offer(gettext("Ban"), "ban", gettext("Ban %(name)s from this room for good?"));
  return actions;
}
