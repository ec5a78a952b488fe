/** The room's canvases as this browser knows them. */

import { DrawingLog } from "../draw/log.js";
import { Pen } from "./pen.js";

/** @import { Desk } from "../draw/desk.js" */

export class Ink {
  /** @type {Map<number, DrawingLog>} */
  #logs = new Map();
  #blank = new DrawingLog();
  /** This socket's number. */
  #ownPen = 0;

  /** @param {(frame: object) => void} send */
  constructor(send) {
    this.pen = new Pen(send, (canvas) => this.log(canvas));
  }

  /**
   * A new connection brings every canvas afresh.
   * @param {{ pen: number, batch_ms: number }} hello
   */
  restart({ pen, batch_ms }) {
    this.pen.hold();
    this.pen.batchInterval = batch_ms;
    this.#ownPen = pen;
    for (const log of this.#logs.values()) log.reset();
  }

  /** @param {number[]} canvases */
  keepOnly(canvases) {
    this.#logs = new Map(canvases.map((id) => [id, this.#logs.get(id) ?? new DrawingLog(() => this.pen.marksOn(id))]));
    for (const { id, canvas } of this.pen.unconfirmed) if (!this.#logs.has(canvas)) this.pen.settle(id);
  }

  /** @param {number | null | undefined} canvas */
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
    desk.show(this.log(canvas), draws ? { author, sink: this.pen.on(canvas) } : null);
  }

  /** @param {any[]} frame */
  receive([type, ...body]) {
    if (type === "entries") {
      this.#logs.get(body[0])?.append(body[1]);
    } else if (type === "entry") {
      const [canvas, pen, entry] = body;
      this.#logs.get(canvas)?.append([entry]);
      if (pen === this.#ownPen) this.pen.settle(entry[4]);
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
        log.append([[wet.author, rest[0], rest[1], wet.stroke, rest[2]]]);
      }
    }
  }
}
