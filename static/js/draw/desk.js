import { find } from "../lib/dom.js";
import { Board } from "./board.js";
import { BRUSHES } from "./brushes.js";
import { followKeyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { Tray } from "./tray.js";
/** @import { Gesture, InkSink } from "./brushes.js" */
/** @import { DrawingLog } from "./log.js" */
/** @import { Mark, Point } from "./marks.js" */

/**
 * @typedef {object} Artist Who draws here, and where it goes.
 * @property {number} author
 * @property {InkSink} sink
 */

/** A board with its tools: all that it takes to watch a drawing or to make one. */
export class Desk {
  /** @type {Artist | null} */
  #artist = null;
  /** @type {Gesture | null} */
  #gesture = null;
  #listening = new AbortController();
  /** A page can add tools of its own. */
  brushes = { ...BRUSHES };
  /** Asked before clearing. */
  mayClear = async () => true;

  /** @param {HTMLElement} root Holds a sheet and a tray. */
  constructor(root) {
    const { signal } = this.#listening;
    this.board = new Board(find(root, ".sheet"));
    this.tray = new Tray(find(root, ".tray", HTMLFormElement), (action) => this.#act(action), signal);
    followPointer(this, signal);
    followKeyboard(this, signal);
  }

  get enabled() {
    return this.#artist !== null;
  }

  get drawing() {
    return this.#gesture !== null;
  }

  /**
   * @param {DrawingLog} log
   * @param {Artist | null} artist Null to only watch.
   */
  show(log, artist) {
    if (log !== this.board.log || !artist) this.end();
    this.board.log.watchers.delete(this.#offerActions);
    this.board.show(log);
    log.watchers.add(this.#offerActions);
    this.#artist = artist;
    this.tray.setShown(this.enabled);
    this.board.sheet.classList.toggle("drawable", this.enabled);
    this.board.canvas.tabIndex = this.enabled ? 0 : -1;
    this.#offerActions();
  }

  /** @param {Point} point */
  begin(point) {
    if (!this.#artist) return;
    const { color, size, tool } = this.tray;
    this.#gesture = this.brushes[tool]({ board: this.board, sink: this.#artist.sink, color, size }, point);
    this.board.refresh();
  }

  /** @param {Point} point */
  move(point) {
    this.#gesture?.move(point);
    this.board.refresh();
  }

  end() {
    const gesture = this.#gesture;
    this.abandon();
    gesture?.end();
  }

  /** Drops the mark under the hand, as far as its sink does not have it. */
  abandon() {
    this.#gesture = this.board.draft = null;
    this.board.refresh();
  }

  dispose() {
    this.#listening.abort();
    this.board.log.watchers.delete(this.#offerActions);
    this.board.dispose();
  }

  /** @param {string} action */
  #can(action) {
    const { log } = this.board;
    const unconfirmed = log.unconfirmed();
    if (!this.#artist) return false;
    if (action === "undo") return log.canUndo(this.#artist.author) || unconfirmed.length > 0;
    if (action === "redo") return log.canRedo(this.#artist.author) || unconfirmed.at(-1)?.[0] === "undo";
    return log.visible().length + unconfirmed.length > 0;
  }

  #offerActions = () => {
    for (const action of ["undo", "redo", "clear"]) this.tray.allow(action, this.#can(action));
  };

  /** @param {string} action */
  async #act(action) {
    this.end();
    if (!this.#can(action) || (action === "clear" && !(await this.mayClear()))) return;
    this.put(/** @type {["undo"] | ["redo"] | ["clear"]} */ ([action]));
  }

  /** @param {Mark} mark */
  put(mark) {
    this.#artist?.sink.put(mark);
  }
}
