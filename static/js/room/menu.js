import { enableShuffle } from "../lib/avatar.js";
import { closeDialogs, confirm } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isMuted, setMuted } from "../lib/sound.js";
import { enableInvite } from "./invite.js";
import { PAGE_TITLE } from "./page.js";
import { ownSeat } from "./seats.js";
import { enableShelves } from "./shelves.js";
/** @import { View } from "./types.js" */

/**
 * @param {(command: object) => boolean} send
 * @returns {(view: View) => void}
 */
export function mountMenu(send) {
  const watch = find(document, "#menu .watch");
  const takeSeat = find(document, "#menu .take-seat");
  let inGame = false;

  /**
   * @param {HTMLElement} button
   * @param {object} command
   */
  const quitsGame = (button, command) =>
    button.addEventListener("click", async () => {
      const question = gettext("You'll be out of this game. Are you sure?");
      if (!inGame || (await confirm(question, button.innerText))) send(command);
      closeDialogs();
    });
  quitsGame(watch, { t: "role", play: false });
  quitsGame(find(document, "#menu .leave"), { t: "leave" });
  takeSeat.addEventListener("click", () => {
    send({ t: "role", play: true });
    closeDialogs();
  });

  find(document, ".save-copy").addEventListener("click", () => {
    if (send({ t: "save_copy", title: PAGE_TITLE })) closeDialogs();
  });
  enableShelves();
  enableInvite(find(document, "#invite .invite"));
  enableProfile(find(document, "#profile form.profile", HTMLFormElement));
  for (const button of document.querySelectorAll(".mute")) {
    button.ariaPressed = String(isMuted());
    button.addEventListener("click", () => {
      setMuted(!isMuted());
      for (const each of document.querySelectorAll(".mute")) each.ariaPressed = String(isMuted());
    });
  }

  return (view) => {
    const you = ownSeat(view);
    inGame = you.playing && view.stage === "game";
    watch.hidden = !you.wants_to_play;
    takeSeat.hidden = you.wants_to_play;
  };
}

/** @param {HTMLFormElement} form */
function enableProfile(form) {
  enableShuffle(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const request = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" } };
    /** @type {{ errors: Record<string, string[]> }} */
    const { errors } = await fetch(form.action, request)
      .then((response) => response.json())
      .catch(() => ({ errors: { name: [gettext("That didn't go through. Try again.")] } }));
    const problem = Object.values(errors).flat().join(" ");
    find(form, ".error").textContent = problem;
    if (!problem) closeDialogs();
  });
}
