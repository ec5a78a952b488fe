import { find, setText, stamp } from "../lib/dom.js";
import { format, gettext, listOf, ngettext } from "../lib/i18n.js";
import { enableInvite } from "./invite.js";
import { MODES } from "./modes.js";
import { mountPage } from "./page.js";
import { nameOf, ownSeat } from "./seats.js";
import { keepInStep, readSettings, showSettings } from "./settings.js";
import { showStandings } from "./standings.js";
/** @import { Mount, View } from "./types.js" */

const NAMES_LISTED = 4;

/** @type {Mount} */
export function mount(root, room) {
  const { send } = room;
  root.replaceChildren(stamp("lobby"));
  const form = find(root, ".settings", HTMLFormElement);
  const ready = find(root, ".ready");
  const start = find(root, ".start", HTMLButtonElement);
  const takeSeat = find(root, ".take-seat");
  const doodle = find(root, ".doodle");
  const page = mountPage(doodle, room);
  /** @type {View} */
  let view;

  enableInvite(find(root, ".invite"));
  const updateSettings = keepInStep(form, {
    read: () => readSettings(form),
    send: (settings) => send({ t: "configure", settings }),
    show: (/** @type {View["settings"]} */ settings) => showSettings(form, settings),
  });
  ready.addEventListener("click", () => send({ t: "ready", ready: !ownSeat(view).ready }));
  start.addEventListener("click", () => send({ t: "start", token: view.token }));
  takeSeat.addEventListener("click", () => send({ t: "role", play: true }));

  return {
    update(next) {
      view = next;
      const you = ownSeat(view);
      const hosting = view.host === view.you;
      updateSettings(view.settings);
      find(form, "fieldset", HTMLFieldSetElement).disabled = !hosting;
      find(form, ".host-only-note").hidden = hosting;
      find(form, ".more-controls").hidden = !hosting;
      setText(find(form, ".summary"), MODES[view.settings.mode].summary?.(view) ?? "");

      ready.hidden = hosting || !you.playing;
      ready.ariaPressed = String(you.ready);
      start.hidden = !hosting;
      start.disabled = view.players_needed > 0 || view.awaited.length > 0;
      takeSeat.hidden = you.wants_to_play;
      setText(find(root, ".awaited"), whatIsAwaited(view));

      find(root, ".last-game").hidden = !view.result?.abandoned;
      find(root, ".lobby").classList.toggle("hosting", hosting);
      doodle.hidden = view.page === null;
      page.update(view);
      showStandings(find(root, ".standings"), view.result?.standings ?? [], view.you);
    },
    actions: page.actions,
    dispose: page.dispose,
  };
}

/** @param {View} view */
function whatIsAwaited(view) {
  const you = ownSeat(view);
  const count = view.players_needed;
  if (count) {
    const sentence = ngettext(
      "Waiting for %(count)s more player. Send the link!",
      "Waiting for %(count)s more players. Send the link!",
      count,
    );
    return format(sentence, { count });
  }
  if (view.awaited.includes(view.you)) return gettext("All set? Let the others know.");
  if (view.awaited.length) {
    const names = view.awaited.map((id) => nameOf(view, id));
    const more = names.length - NAMES_LISTED + 1;
    if (more > 1) names.splice(-more, more, format(gettext("%(more)s more"), { more }));
    return format(gettext("Waiting for %(names)s to be ready."), { names: listOf(names) });
  }
  if (view.host === view.you) return gettext("Everyone is ready!");
  if (!you.playing && you.wants_to_play) return gettext("All seats are taken. You're in line for one.");
  return format(gettext("Waiting for %(name)s to start."), { name: nameOf(view, view.host) });
}
