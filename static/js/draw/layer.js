import { HEIGHT, WIDTH } from "./marks.js";
import { contextOf } from "./paint.js";

/** A canvas that keeps one pixel to each of the screen's, and is drawn on in the page's units. */
export class Layer {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onResize Resizing wipes a canvas, so its owner must paint again.
   */
  constructor(canvas, onResize) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      canvas.width = Math.round(contentRect.width * devicePixelRatio);
      canvas.height = Math.round(contentRect.height * devicePixelRatio);
      onResize();
    });
    try {
      // This box also changes with the browser's zoom, but Safari does not have it.
      this.observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      this.observer.observe(canvas);
    }
  }

  wipe() {
    const { width, height } = this.canvas;
    this.context.resetTransform();
    this.context.clearRect(0, 0, width, height);
    this.context.scale(width / WIDTH, height / HEIGHT);
  }

  dispose() {
    this.observer.disconnect();
  }
}
