/** @import { Entry, Mark, Stroke } from "./marks.js" */

/**
 * @typedef {object} WetStroke Somebody else's stroke in progress.
 * @property {number} author
 * @property {Stroke} stroke
 */

/** A drawing: an append-only log, in which undo, redo and clear are entries too. */
export class DrawingLog {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Map<number, WetStroke>} By pen. */
  wet = new Map();
  /** @type {Set<() => void>} */
  watchers = new Set();

  /** @type {Set<Entry>} */
  #undone = new Set();
  /** @type {Map<number, { done: Entry[], undone: Entry[] }>} By author. */
  #histories = new Map();
  /** @type {Mark[] | null} */
  #visible = [];

  /** @param {Iterable<Entry>} entries */
  append(entries) {
    for (const entry of entries) {
      this.entries.push(entry);
      this.#apply(entry);
    }
    this.changed();
  }

  changed() {
    for (const watcher of this.watchers) watcher();
  }

  /**
   * The marks to paint, bottom first. While the picture only grows, this stays the same array.
   * @returns {readonly Mark[]}
   */
  visible() {
    if (!this.#visible) {
      const standing = this.entries.filter((entry) => !this.#undone.has(entry));
      const marks = standing.map((entry) => entry[3]);
      const lastClear = marks.findLastIndex(([kind]) => kind === "clear");
      this.#visible = marks.slice(lastClear + 1).filter(([k]) => k !== "undo" && k !== "redo");
    }
    return this.#visible;
  }

  /** @param {number} author */
  canUndo(author) {
    return this.#history(author).done.length > 0;
  }

  /** @param {number} author */
  canRedo(author) {
    return this.#history(author).undone.length > 0;
  }

  /** @param {Entry} entry */
  #apply(entry) {
    const [author, , , mark] = entry;
    const { done, undone } = this.#history(author);
    if (mark[0] === "undo" || mark[0] === "redo") {
      const [from, to] = mark[0] === "undo" ? [done, undone] : [undone, done];
      const target = from.pop();
      if (!target) return;
      to.push(target);
      if (!this.#undone.delete(target)) this.#undone.add(target);
      this.#visible = null;
      return;
    }
    done.push(entry);
    undone.length = 0;
    if (mark[0] === "clear") this.#visible = [];
    else this.#visible?.push(mark);
  }

  /** @param {number} author */
  #history(author) {
    const history = this.#histories.get(author) ?? { done: [], undone: [] };
    this.#histories.set(author, history);
    return history;
  }
}
