import { Renderer } from "../../draw/renderer.js";
import { cloneTemplate } from "../../lib/dom.js";

/** @import { Ink } from "../net/ink.js" */

/** Small pictures of the room's canvases, to put anywhere on a screen. */
export class Miniatures {
  /** @type {Map<number, { element: HTMLCanvasElement, dispose: () => void }>} By canvas. */
  #made = new Map();
  #ink;
  #label;

  /**
   * @param {Ink} ink
   * @param {string} label What a screen reader calls each.
   */
  constructor(ink, label) {
    this.#ink = ink;
    this.#label = label;
  }

  /**
   * Each time the same element, which follows the canvas.
   * @param {number} canvas
   */
  of(canvas) {
    const miniature = this.#made.get(canvas) ?? this.#make(canvas);
    this.#made.set(canvas, miniature);
    return miniature.element;
  }

  /** @param {number[]} canvases */
  keepOnly(canvases) {
    for (const [canvas, { dispose }] of this.#made) {
      if (!canvases.includes(canvas) && this.#made.delete(canvas)) dispose();
    }
  }

  dispose() {
    this.keepOnly([]);
  }

  /** @param {number} canvas */
  #make(canvas) {
    const element = /** @type {HTMLCanvasElement} */ (cloneTemplate("miniature"));
    element.ariaLabel = this.#label;
    const [renderer, log] = [new Renderer(element), this.#ink.log(canvas)];
    const paint = () => renderer.show(log.visible());
    log.watchers.add(paint);
    paint();
    const dispose = () => {
      log.watchers.delete(paint);
      renderer.dispose();
    };
    return { element, dispose };
  }
}
