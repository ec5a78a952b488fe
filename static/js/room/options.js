/** The host's controls: the room's options, and what can be done to a running game. */

import { confirm } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { readFields, showFields } from "./settings.js";
/** @import { View } from "./types.js" */

/**
 * @param {(command: object) => boolean} send
 * @returns {(view: View) => void}
 */
export function mountOptions(send) {
  const dialog = find(document, "#options", HTMLDialogElement);
  const form = find(dialog, ".options");

  form.addEventListener("change", () => send({ t: "options", options: readFields(form) }));
  find(dialog, ".end-game").addEventListener("click", async () => {
    if (await confirm(gettext("End the game for everyone?"), gettext("End it"))) send({ t: "end" });
  });

  return (view) => {
    const hosting = view.host === view.you;
    find(document, "#menu .for-host").hidden = !hosting;
    if (!hosting) dialog.close();
    find(dialog, ".in-game").hidden = view.stage !== "game";
    showFields(form, view.options);
  };
}
