import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";

/** @typedef {"unreachable" | "conflict" | "logged_out" | "quota"} Trouble */

/** @type {Record<Trouble, string>} */
const HEADLINES = {
  unreachable: gettext("Not saved. Trying again…"),
  conflict: gettext("Not saved: it was changed elsewhere"),
  logged_out: gettext("Not saved: you're logged out"),
  quota: gettext("Not saved: there's no space"),
};

/** The line under the title and, when saving fails, a note with the way out. */
export class Status {
  /** @type {Trouble | null} */
  trouble = null;
  #line;
  #note;
  #conflict;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#line = find(root, ".save-state");
    this.#note = find(root, ".trouble");
    this.#conflict = find(root, "#conflict", HTMLDialogElement);
  }

  saving() {
    if (!this.trouble) this.#line.textContent = gettext("Saving…");
  }

  /** @param {boolean} onDevice */
  stalled(onDevice) {
    if (!this.trouble) this.failing("unreachable", onDevice);
  }

  mended() {
    if (this.trouble) this.allWell("");
  }

  /** @param {string} text */
  allWell(text) {
    this.#show(null, text);
    this.#conflict.close();
  }

  /**
   * @param {Trouble} trouble
   * @param {boolean} onDevice
   * @param {string} [advice]
   */
  failing(trouble, onDevice, advice = "") {
    const isNew = trouble !== this.trouble;
    if (trouble === "logged_out") advice = gettext("You were logged out. Log in again to save your drawing.");
    find(this.#note, ".remedy").textContent = advice;
    find(this.#note, ".whereabouts").textContent = onDevice
      ? gettext("Your drawing is safe on this device.")
      : gettext("This browser can't store your drawing, so keep the page open.");
    this.#show(trouble, HEADLINES[trouble]);
    // On a phone the note is out of sight, below the tools.
    if (isNew && advice) toast(advice);
    if (isNew && trouble === "conflict") this.#conflict.showModal();
  }

  /** After a button that could not do its job. */
  explain() {
    if (this.trouble === "conflict") return this.#conflict.showModal();
    const advice = this.trouble && find(this.#note, ".remedy").textContent;
    toast(advice || gettext("That didn't go through. Try again."));
  }

  /**
   * @param {Trouble | null} trouble
   * @param {string} text
   */
  #show(trouble, text) {
    this.trouble = trouble;
    setText(this.#line, text);
    this.#line.classList.toggle("failing", trouble !== null);
    this.#note.hidden = trouble === null;
    this.#note.dataset.trouble = trouble ?? "";
  }
}
