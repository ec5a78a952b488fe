/** One entry of an album, on the stage. */

import { CanvasView } from "../../../js/draw/canvas-view.js";
import { pointCount } from "../../../js/draw/marks.js";
import { Replay } from "../../../js/draw/replay.js";
import { showAvatar } from "../../../js/lib/avatar.js";
import { cloneTemplate, find, prefersStillness, setText } from "../../../js/lib/dom.js";
/** @import { DrawingLog } from "../../../js/draw/log.js" */
/** @import { Timed } from "../../../js/draw/marks.js" */
/** @import { EntryView } from "./wire.js" */

const REPLAY_TIME = 3_000;
const TIME_FOR_A_POINT = 12;
const SLOWEST = 0.5;

export class Leaf {
  element = cloneTemplate("telephone-leaf");
  #log;
  #canvasView;
  /** @type {Replay | undefined} */
  #replay;

  /**
   * @param {EntryView} entry
   * @param {DrawingLog} log
   */
  constructor({ text = "", canvas }, log) {
    this.#log = log;
    this.element.classList.add(canvas ? "drawn" : "written");
    find(this.element, canvas ? ".sentence" : ".window").remove();
    if (canvas) {
      this.#canvasView = new CanvasView(find(this.element, ".sheet"));
      this.#canvasView.show(log);
    } else {
      setText(find(this.element, ".sentence"), text);
      this.element.style.setProperty("--letters", String(Math.max(20, text.length)));
    }
  }

  /**
   * @param {number} avatar
   * @param {string} caption
   * @param {string} when
   */
  label(avatar, caption, when) {
    showAvatar(this.element, avatar);
    setText(find(this.element, "figcaption span"), caption);
    setText(find(this.element, ".when"), when);
  }

  /** Its ink comes a moment after the view does, so it starts again when more arrives. */
  replay() {
    if (prefersStillness()) return;
    this.#log.watchers.add(this.#restart);
    this.#restart();
  }

  finish() {
    this.#log.watchers.delete(this.#restart);
    this.#replay?.pause();
    this.#canvasView?.show(this.#log);
  }

  dispose() {
    this.finish();
    this.#canvasView?.dispose();
    this.element.remove();
  }

  #restart = () => {
    const marks = this.#log.visible();
    if (!this.#canvasView || !marks.length) return;
    this.#replay?.pause();
    const timed = marks.map((mark) => /** @type {Timed} */ ([0, pointCount(mark) * TIME_FOR_A_POINT, mark]));
    const replay = (this.#replay = new Replay(this.#canvasView, timed));
    replay.speed = Math.max(SLOWEST, replay.length / REPLAY_TIME);
    replay.play();
    replay.onChange = () => replay.playing || this.finish();
  };
}
