import { find } from "../lib/dom.js";
import { Surface } from "./surface.js";
import { DrawingLog } from "./log.js";
import { HEIGHT, MARGIN, WIDTH } from "./marks.js";
import { paintNameTag } from "./name-tag.js";
import { paint } from "./paint.js";
import { Renderer } from "./renderer.js";
/** @import { OpenStroke } from "./log.js" */
/** @import { Mark, Point, Stroke } from "./marks.js" */

// Others' points arrive in batches, and are played out over about this long.
const PLAY_OUT = 45;

/** A drawing on screen: the picture, and above it whatever is still being drawn. */
export class CanvasView {
  log = new DrawingLog();
  /** @type {Mark | null} The mark under the hand. */
  draft = null;
  /** @type {Mark[]} Shown over the picture, but no part of it. */
  guides = [];
  /** @type {((author: number) => { name: string, avatar: number } | undefined) | null} */
  nameTags = null;

  #renderer;
  #overlay;
  #frame = 0;
  #lastFrameAt = 0;
  /** @type {WeakMap<OpenStroke, number>} How many of each stroke's points show. */
  #shown = new WeakMap();

  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.canvas = find(sheet, ".picture", HTMLCanvasElement);
    this.#renderer = new Renderer(this.canvas);
    this.#overlay = new Surface(find(sheet, ".overlay", HTMLCanvasElement), this.refresh);
  }

  /** @param {DrawingLog} log */
  show(log) {
    if (log === this.log) return;
    this.log.watchers.delete(this.refresh);
    this.log = log;
    this.draft = null;
    log.watchers.add(this.refresh);
    this.refresh();
  }

  get viewport() {
    return this.#overlay.viewport;
  }

  set viewport(viewport) {
    this.#overlay.viewport = this.#renderer.surface.viewport = viewport;
    this.#renderer.invalidate();
    this.refresh();
  }

  refresh = () => {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame((now) => this.#paint(now));
  };

  /**
   * Where on the page a pointer is.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { zoom, left, top } = this.viewport;
    return [
      onPage(left + ((clientX - box.left) / box.width / zoom) * WIDTH, WIDTH),
      onPage(top + ((clientY - box.top) / box.height / zoom) * HEIGHT, HEIGHT),
    ];
  }

  dispose() {
    this.log.watchers.delete(this.refresh);
    cancelAnimationFrame(this.#frame);
    this.#renderer.dispose();
    this.#overlay.dispose();
  }

  /** @param {number} now */
  #paint(now) {
    const elapsed = Math.min(now - this.#lastFrameAt, 20);
    this.#lastFrameAt = now;
    this.#frame = 0;
    this.#renderer.show(this.log.visible());
    this.#overlay.wipe();
    const { context } = this.#overlay;
    for (const guide of this.guides) paint(context, guide);
    const growing = [...this.log.open.values()].map((open) => ({ open, stroke: this.#playOut(open, elapsed) }));
    for (const { stroke } of growing) paint(context, stroke);
    for (const mark of this.log.unconfirmed()) paint(context, mark);
    if (this.draft) paint(context, this.draft);
    for (const { open, stroke } of growing) {
      const person = this.nameTags?.(open.author);
      if (person) paintNameTag(context, person, stroke[3].slice(-2), this.#overlay.unitsPerPixel);
    }
  }

  /**
   * The part of the stroke that is due by now.
   * @param {OpenStroke} open
   * @param {number} elapsed
   * @returns {Stroke}
   */
  #playOut(open, elapsed) {
    const [, color, size, points] = open.stroke;
    const [total, before] = [points.length / 2, this.#shown.get(open) ?? 1];
    const shown = Math.min(total, before + Math.max(1, ((total - before) * elapsed) / PLAY_OUT));
    this.#shown.set(open, shown);
    if (shown < total) this.refresh();
    return ["stroke", color, size, points.slice(0, 2 * Math.floor(shown))];
  }
}

/**
 * @param {number} coordinate
 * @param {number} extent
 */
function onPage(coordinate, extent) {
  return Math.round(Math.min(extent + MARGIN, Math.max(-MARGIN, coordinate)));
}
