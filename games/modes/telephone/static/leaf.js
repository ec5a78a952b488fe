/** One entry of an album, on the stage. */

import { CanvasView } from "../../../js/draw/canvas-view.js";
import { pointCount } from "../../../js/draw/marks.js";
import { Replay } from "../../../js/draw/replay.js";
import { showAvatar } from "../../../js/lib/avatar.js";
import { cloneTemplate, find, prefersStillness, setText } from "../../../js/lib/dom.js";
import { keepFitting } from "./fit.js";
/** @import { DrawingLog } from "../../../js/draw/log.js" */
/** @import { Timed } from "../../../js/draw/marks.js" */
/** @import { EntryView } from "./wire.js" */

const [SHORTEST_REPLAY, LONGEST_REPLAY] = [1_800, 3_000];
const TIME_FOR_A_POINT = 12;

export class Leaf {
  element = cloneTemplate("telephone-leaf");
  #log;
  #canvasView;
  #fitting;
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
      this.#fitting = keepFitting(find(this.element, ".sentence"), this.element);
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
    this.element.classList.add("arriving");
    this.#log.watchers.add(this.#restart);
    this.#restart();
  }

  finish() {
    this.element.classList.remove("arriving");
    this.#log.watchers.delete(this.#restart);
    this.#replay?.pause();
    this.#canvasView?.show(this.#log);
  }

  dispose() {
    this.finish();
    this.#canvasView?.dispose();
    this.#fitting?.dispose();
    this.element.remove();
  }

  #restart = () => {
    const marks = this.#log.visible();
    if (!this.#canvasView || !marks.length) return;
    this.#replay?.pause();
    const timed = marks.map((mark) => /** @type {Timed} */ ([0, pointCount(mark) * TIME_FOR_A_POINT, mark]));
    const replay = (this.#replay = new Replay(this.#canvasView, timed));
    replay.speed = replay.length / Math.min(LONGEST_REPLAY, Math.max(SHORTEST_REPLAY, replay.length));
    replay.play();
    replay.onChange = () => replay.playing || this.finish();
  };
}
