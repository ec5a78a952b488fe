/** The room's canvases as this browser knows them, and your own ink on its way out. */

import { DrawingLog } from "../draw/log.js";
/** @import { InkSink } from "../draw/brushes.js" */
/** @import { Desk } from "../draw/desk.js" */

export class Ink {
  /** The server sets this from its own load. */
  batchInterval = 0;
  /** @type {Map<number, DrawingLog>} */
  #logs = new Map();
  #blank = new DrawingLog();
  /** @type {{ desk: Desk, canvas: number } | null} */
  #drawingOn = null;
  #send;
  #pen = 0;
  #lastSentAt = 0;
  /** @type {number[]} */
  #batch = [];
  #batchTimer = 0;

  /** @param {(frame: unknown[]) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * A new connection brings every canvas afresh.
   * @param {{ pen: number, batch_ms: number }} hello
   */
  restart({ pen, batch_ms }) {
    this.#pen = pen;
    this.batchInterval = batch_ms;
    this.#batch = [];
    this.#logs.clear();
  }

  /** @param {number[]} canvases */
  keepOnly(canvases) {
    this.#logs = new Map(canvases.map((id) => [id, this.#logs.get(id) ?? new DrawingLog()]));
  }

  /** @param {number | undefined} canvas */
  log(canvas) {
    return this.#logs.get(canvas ?? -1) ?? this.#blank;
  }

  /**
   * Puts a canvas on a desk.
   * @param {Desk} desk
   * @param {number | undefined} canvas
   * @param {number | null} author Your seat, if you may draw on it.
   */
  lay(desk, canvas, author) {
    const draws = canvas !== undefined && author !== null;
    if (draws) this.#drawingOn = { desk, canvas };
    desk.show(this.log(canvas), draws ? { author, sink: this.#sink(canvas) } : null);
  }

  /** Something of yours was refused, so what you see of it is no longer true. */
  refused() {
    this.#batch = [];
    this.#drawingOn?.desk.abandon();
  }

  /** @param {any[]} frame */
  receive([type, ...body]) {
    if (type === "entries") {
      this.#logs.get(body[0])?.append(body[1]);
    } else if (type === "entry") {
      const [canvas, pen, entry] = body;
      this.#logs.get(canvas)?.append([entry]);
      if (pen === this.#pen && canvas === this.#drawingOn?.canvas) this.#drawingOn?.desk.settle();
    } else if (type === "down") {
      const [canvas, pen, author, stroke] = body;
      this.#logs.get(canvas)?.wet.set(pen, { author, stroke });
      this.#logs.get(canvas)?.changed();
    } else {
      this.#continueStroke(type, body);
    }
  }

  /**
   * @param {"move" | "up"} type
   * @param {any[]} body
   */
  #continueStroke(type, [pen, ...rest]) {
    for (const log of this.#logs.values()) {
      const wet = log.wet.get(pen);
      if (wet && type === "move") {
        wet.stroke[3].push(...rest[0]);
        log.changed();
      } else if (wet) {
        log.wet.delete(pen);
        log.append([[wet.author, rest[0], rest[1], wet.stroke]]);
      }
    }
  }

  /**
   * @param {number} canvas
   * @returns {InkSink}
   */
  #sink(canvas) {
    return {
      down: ([, color, size, points]) => {
        this.#batch = [];
        this.#send(["down", canvas, color, size, points]);
      },
      move: (point) => {
        this.#batch.push(...point);
        const wait = this.#lastSentAt + this.batchInterval - performance.now();
        this.#batchTimer ||= setTimeout(() => this.#flush(), wait);
      },
      up: () => {
        this.#flush();
        this.#send(["up"]);
      },
      put: (mark) => this.#send(["put", canvas, mark]),
    };
  }

  #flush() {
    clearTimeout(this.#batchTimer);
    this.#batchTimer = 0;
    this.#lastSentAt = performance.now();
    if (this.#batch.length) this.#send(["move", this.#batch.splice(0)]);
  }
}
