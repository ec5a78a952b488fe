/** Your own ink on its way out. What a dropped link swallows is sent again. */

/** @import { InkSink } from "../draw/brushes.js" */
/** @import { Desk } from "../draw/desk.js" */
/** @import { Mark, Point, Stroke } from "../draw/marks.js" */

/** @implements {InkSink} */
export class Pen {
  /** The server sets this from its own load. */
  batchInterval = 0;
  /** @type {{ desk: Desk, canvas: number, author: number } | null} */
  place = null;
  /** @type {Mark[]} One for each of the desk's drafts. */
  #unconfirmed = [];
  /** @type {Stroke | null} */
  #wet = null;
  /** @type {number | null} While the link is down: how many of your marks the log had. */
  #confirmed = null;
  /** The socket that the ink went out on, and the one that is open. */
  #id = 0;
  #nextId = 0;
  /** Whether the log has all that will ever come from the old socket. */
  #caughtUp = false;
  #paused = false;
  /** @type {number[]} */
  #batch = [];
  #batchTimer = 0;
  #lastSentAt = 0;
  #send;

  /** @param {(frame: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Pen["place"]} place */
  moveTo(place) {
    if (place?.desk !== this.place?.desk || place?.canvas !== this.place?.canvas) this.abandon();
    this.place = place;
  }

  /** @param {Stroke} stroke */
  down(stroke) {
    this.#unconfirmed.push((this.#wet = stroke));
    this.#sendMark(stroke);
  }

  /** @param {Point} point */
  move(point) {
    this.#wet?.[3].push(...point);
    this.#batch.push(...point);
    const wait = this.#lastSentAt + this.batchInterval - performance.now();
    this.#batchTimer ||= setTimeout(() => this.#flush(), wait);
  }

  up() {
    this.#flush();
    this.#wet = null;
    this.#sendInk(["up"]);
  }

  /** @param {Mark} mark */
  put(mark) {
    this.#unconfirmed.push(mark);
    this.#sendMark(mark);
  }

  /**
   * Whether an entry is this pen's own, coming back.
   * @param {number} id
   * @param {number} canvas
   */
  owns(id, canvas) {
    return this.#confirmed === null && id === this.#id && canvas === this.place?.canvas;
  }

  /** The oldest mark on its way is in the log now. */
  confirm() {
    this.#unconfirmed.shift();
    this.place?.desk.settle();
  }

  /** Forgets whatever the log does not have. */
  abandon() {
    [this.#unconfirmed, this.#batch, this.#wet] = [[], [], null];
    this.place?.desk.abandon();
  }

  /** The link is down. Drawing goes on, and is held back until the server can take it. */
  hold() {
    this.#confirmed ??= this.#ownMarks().length;
    this.#caughtUp = false;
  }

  /** @param {number} id The new socket's. */
  reconnect(id) {
    this.#nextId = id;
    if (this.#unconfirmed.length) this.#send({ t: "resume", pen: this.#id });
    else this.resumed();
  }

  resumed() {
    this.#caughtUp = true;
    this.#release();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    this.#release();
  }

  #release() {
    if (this.#confirmed === null || !this.#caughtUp || this.#paused) return;
    const arrived = this.#ownMarks().slice(this.#confirmed);
    for (const mark of arrived) this.#gotThrough(mark, mark === arrived.at(-1));
    [this.#id, this.#confirmed] = [this.#nextId, null];
    for (const mark of this.#unconfirmed) this.#sendMark(mark);
  }

  /**
   * @param {Mark} arrived
   * @param {boolean} isLatest
   */
  #gotThrough(arrived, isLatest) {
    const index = this.#unconfirmed.findIndex((mark) => `${mark},`.startsWith(`${arrived},`));
    if (index < 0) return;
    const mark = this.#unconfirmed[index];
    // Those before it were refused.
    for (let before = 0; before < index; before++) this.confirm();
    if (mark !== this.#wet && String(mark) === String(arrived)) return this.confirm();
    // A stroke that was cut short is taken back and sent whole, so that one undo still removes it.
    if (!isLatest) return;
    this.#unconfirmed.unshift(["undo"]);
    this.place?.desk.board.drafts.unshift(["undo"]);
  }

  #ownMarks() {
    const entries = this.place?.desk.board.log.entries ?? [];
    return entries.filter(([author]) => author === this.place?.author).map((entry) => entry[3]);
  }

  /** @param {Mark} mark */
  #sendMark(mark) {
    const canvas = this.place?.canvas;
    this.#batch = [];
    this.#sendInk(mark === this.#wet ? ["down", canvas, ...mark.slice(1)] : ["put", canvas, mark]);
  }

  #flush() {
    clearTimeout(this.#batchTimer);
    this.#batchTimer = 0;
    this.#lastSentAt = performance.now();
    if (this.#batch.length) this.#sendInk(["move", this.#batch.splice(0)]);
  }

  /** @param {unknown[]} frame */
  #sendInk(frame) {
    if (this.#confirmed === null) this.#send(frame);
  }
}
