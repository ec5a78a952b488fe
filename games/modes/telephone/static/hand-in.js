/** Gets a player's work to the server: the sentence as it grows, and Done once all ink is in. */

/** @import { DrawingLog } from "../../../js/draw/log.js" */
/** @import { RoomServices } from "../../../js/room/types.js" */
/** @import { Command, View } from "./wire.js" */

const PAUSE_BETWEEN_DRAFTS = 1_500;

export class HandIn {
  #room;
  #field;
  /** @type {View | undefined} */
  #view;
  /** @type {DrawingLog | undefined} */
  #log;
  /** @type {"done" | "bell" | null} What is waiting for the link, or for the last strokes. */
  #due = null;
  #answeredBell = false;
  #draftTimer = 0;
  #listening = new AbortController();
  #recalled;

  /**
   * @param {RoomServices<Command>} room
   * @param {HTMLInputElement} field
   */
  constructor(room, field) {
    this.#room = room;
    this.#field = field;
    const typed = () => ({ token: this.#view?.token, text: field.value });
    this.#recalled = room.memory.follow("sentence", typed, this.#listening.signal);
    field.addEventListener("input", () => (this.#draftTimer ||= setTimeout(this.#sendDraft, PAUSE_BETWEEN_DRAFTS)));
  }

  /**
   * @param {View} view
   * @param {boolean} justConnected
   */
  update(view, justConnected) {
    const [{ task }, before] = [view.own, this.#view];
    this.#view = view;
    if (view.token !== before?.token) {
      const recalled = this.#recalled?.token === view.token ? this.#recalled.text : "";
      [this.#field.value, this.#due, this.#answeredBell] = [recalled, null, false];
    }
    if (!task) return void (this.#due = null);
    // With nothing new typed here, the server's may be newer: from before a reload, or another tab.
    const known = view.token === before?.token ? before.own.task?.text : undefined;
    if (this.#field.value === (known ?? "") && !this.#draftTimer) this.#field.value = task.text;
    if (justConnected || view.paused) this.#answeredBell = false;
    if (justConnected && this.#field.value !== task.text) this.#sendDraft();
    if (view.game.phase === "bell" && !this.#answeredBell) this.#due = "bell";

    this.#log?.watchers.delete(this.#sendWhatIsDue);
    this.#log = this.#room.ink.log(task.canvas);
    this.#log.watchers.add(this.#sendWhatIsDue);
    this.#sendWhatIsDue();
  }

  done() {
    this.#due ??= "done";
    this.#sendWhatIsDue();
  }

  dispose() {
    this.#log?.watchers.delete(this.#sendWhatIsDue);
    this.#listening.abort();
    clearTimeout(this.#draftTimer);
  }

  #sendDraft = () => {
    this.#draftTimer = 0;
    const view = this.#view;
    if (!view?.own.task || view.paused || view.game.phase === "bell") return;
    this.#room.send({ t: "draft", token: view.token, text: this.#field.value, at_the_bell: false });
  };

  #sendWhatIsDue = () => {
    const [view, due, { ink, send }] = [this.#view, this.#due, this.#room];
    if (!due || !view?.own.task || view.paused || ink.pen.marksOn(view.own.task.canvas ?? -1).length) return;
    const work = { token: view.token, text: this.#field.value };
    if (!send(due === "bell" ? { t: "draft", ...work, at_the_bell: true } : { t: "done", ...work })) return;
    [this.#due, this.#answeredBell] = [null, due === "bell"];
  };
}
