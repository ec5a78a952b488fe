/** The host's controls: the room's options, and what can be done to a running game. */

import { copy } from "../lib/clipboard.js";
import { confirm } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { keepInStep, readFields, showFields } from "./settings.js";
/** @import { View } from "./types.js" */

/**
 * @param {(command: object) => boolean} send
 * @returns {(view: View) => void}
 */
export function mountOptions(send) {
  const dialog = find(document, "#options", HTMLDialogElement);
  const form = find(dialog, ".options");
  const copyScreen = find(dialog, ".copy-screen");
  /** @type {View} */
  let view;

  /**
   * @param {string} selector
   * @param {() => object} command
   */
  const control = (selector, command) =>
    find(dialog, selector).addEventListener("click", () => send(command()) && dialog.close());
  control(".pause", () => ({ t: "pause", paused: !view.paused }));
  control(".skip", () => ({ t: "skip", token: view.token }));
  control(".shuffle-teams", () => ({ t: "shuffle_teams" }));
  find(document, ".resume").addEventListener("click", () => send({ t: "pause", paused: false }));
  const updateOptions = keepInStep(form, {
    read: () => readFields(form),
    send: (options) => send({ t: "options", options }),
    show: (options) => showFields(form, options),
  });
  find(dialog, ".end-game").addEventListener("click", async () => {
    if (await confirm(gettext("End the game for everyone?"), gettext("End it"))) send({ t: "end" });
  });
  copyScreen.addEventListener("click", async () => {
    const copied = await request(copyScreen.dataset.url ?? "")
      .then(async (response) => copy((await response.json()).url))
      .catch(() => false);
    dialog.close();
    toast(copied ? gettext("Link copied.") : gettext("That didn't go through. Try again."));
  });

  return (next) => {
    view = next;
    const [hosting, inGame] = [view.host === view.you, view.stage === "game"];
    find(document, "#menu .for-host").hidden = !hosting;
    find(document, ".resume").hidden = !(hosting && view.paused);
    if (!hosting) dialog.close();
    find(dialog, ".in-game").hidden = !inGame;
    find(dialog, ".pause").ariaPressed = String(view.paused);
    find(dialog, ".skip").hidden = view.game === null;
    find(dialog, ".owners", HTMLFieldSetElement).disabled = find(dialog, ".screens").hidden = view.stand_in;
    find(dialog, "[name=teams]", HTMLSelectElement).disabled = view.game !== null;
    find(dialog, ".shuffle-teams").hidden = view.game !== null || !view.options.teams;
    find(dialog, ".open-screen", HTMLAnchorElement).href = `${location.pathname}screen/`;
    updateOptions(view.options);
  };
}
