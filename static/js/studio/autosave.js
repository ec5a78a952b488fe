/** Keeps the server's draft in step with the sketch, and never overwrites work that it hasn't seen. */

import { confirm } from "../lib/dialog.js";
import { postJson, request } from "../lib/http.js";
import { gettext } from "../lib/i18n.js";
import { Sketch } from "./sketch.js";

const PAUSE = 400;
const RETRY = 3_000;
const BACKUP = "scribbla-unsaved";

export class Autosave {
  /** @type {string[]} The last version known to be saved, then each one tried since. */
  #versions;
  #status;
  #changes = 0;
  #saved = 0;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {HTMLElement} status */
  static async open(status) {
    const draft = await (await request("draft/")).json();
    // A reload can come before the save does. This tab then has the newer work.
    const backup = JSON.parse(sessionStorage.getItem(BACKUP) ?? "null");
    const autosave = new Autosave(
      new Sketch(backup?.marks ?? draft.drawing.marks),
      backup?.versions ?? [draft.version],
      status,
    );
    if (backup) autosave.#changed();
    return autosave;
  }

  /**
   * @param {Sketch} sketch
   * @param {string[]} versions
   * @param {HTMLElement} status
   */
  constructor(sketch, versions, status) {
    this.sketch = sketch;
    this.#versions = versions;
    this.#status = status;
    sketch.log.watchers.add(() => this.#changed());
    document.addEventListener("visibilitychange", () => document.hidden && this.flush());
    addEventListener("pagehide", () => this.#backUp());
    addEventListener("beforeunload", (event) => this.#failing && event.preventDefault());
  }

  get version() {
    return this.#versions[0];
  }

  get #failing() {
    return this.#status.classList.contains("failing");
  }

  /**
   * @param {{ always?: boolean }} options
   * @returns {Promise<boolean>} Whether everything is saved.
   */
  flush({ always = false } = {}) {
    if (always) this.#changed();
    clearTimeout(this.#timer);
    const done = this.#queue.then(() => this.#saved === this.#changes || this.#save(false));
    this.#queue = done;
    return done;
  }

  #changed() {
    this.#changes += 1;
    if (!this.#failing) this.#say(gettext("Saving…"));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE);
  }

  /**
   * @param {boolean} force
   * @returns {Promise<boolean>}
   */
  async #save(force) {
    const [changes, version] = [this.#changes, crypto.getRandomValues(new Uint32Array(3)).join("")];
    const save = { marks: this.sketch.marks(), version, based_on: [...this.#versions], force };
    this.#versions.push(version);
    // A last save can start after the page is hidden, and must not pass for another tab's.
    if (sessionStorage.getItem(BACKUP)) this.#backUp();
    try {
      const { conflict } = await postJson("autosave/", save);
      if (conflict) return await this.#resolveConflict();
    } catch {
      this.#say(gettext("Not saved. Trying again…"), true);
      this.#timer = setTimeout(() => this.flush(), RETRY);
      return false;
    }
    this.#versions = [version];
    this.#saved = changes;
    sessionStorage.removeItem(BACKUP);
    if (this.#saved === this.#changes) this.#say(gettext("All changes are kept"));
    return true;
  }

  async #resolveConflict() {
    this.#say(gettext("Not saved: it was changed elsewhere"), true);
    const question = gettext(
      "This page was changed in another tab or on another device. If you carry on here, that version goes to My drawings.",
    );
    return (await confirm(question, gettext("Carry on here"))) && this.#save(true);
  }

  #backUp() {
    if (this.#saved === this.#changes) return;
    sessionStorage.setItem(BACKUP, JSON.stringify({ marks: this.sketch.marks(), versions: this.#versions }));
  }

  /** @param {string} text */
  #say(text, failing = false) {
    this.#status.textContent = text;
    this.#status.classList.toggle("failing", failing);
  }
}
