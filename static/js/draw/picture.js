import { Layer } from "./layer.js";
import { pointCount } from "./marks.js";
import { paint } from "./paint.js";
/** @import { Mark } from "./marks.js" */

// A huge drawing is painted over several frames, so that the page stays responsive.
const POINTS_PER_FRAME = 20_000;

/** The finished marks on a canvas. Marks that are added are painted on top, and nothing else. */
export class Picture {
  /** @type {readonly Mark[]} */
  #marks = [];
  #painted = -1;
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.layer = new Layer(canvas, () => this.repaint());
  }

  /** @param {readonly Mark[]} marks The same array as last time means that it has only grown. */
  show(marks) {
    if (marks !== this.#marks) this.#painted = -1;
    this.#marks = marks;
    if (!this.#frame || this.#painted < 0) this.#paintSome();
  }

  repaint() {
    this.#painted = -1;
    this.#paintSome();
  }

  dispose() {
    cancelAnimationFrame(this.#frame);
    this.layer.dispose();
  }

  #paintSome() {
    const { canvas, context } = this.layer;
    if (this.#painted < 0) {
      this.layer.wipe();
      paint(context, ["clear"]);
      this.#painted = 0;
    }
    for (let points = 0; points < POINTS_PER_FRAME && this.#painted < this.#marks.length; ) {
      const mark = this.#marks[this.#painted++];
      paint(context, mark);
      points += pointCount(mark);
    }
    const unfinished = this.#painted < this.#marks.length;
    canvas.ariaBusy = String(unfinished);
    cancelAnimationFrame(this.#frame);
    this.#frame = unfinished ? requestAnimationFrame(() => this.#paintSome()) : 0;
  }
}
