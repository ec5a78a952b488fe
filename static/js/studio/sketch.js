import { DrawingLog } from "../draw/log.js";
import { pointCount } from "../draw/marks.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
/** @import { Desk } from "../draw/desk.js" */
/** @import { Mark, Stroke, Timed } from "../draw/marks.js" */

const MAX_POINTS = 500_000;
const MAX_MARKS = 50_000;

/** A drawing that has no server to ask: its marks go straight into the log. */
export class Sketch {
  log = new DrawingLog();
  #origin;

  /** @param {Timed[]} marks */
  constructor(marks = []) {
    this.log.append(marks.map((timed) => [0, ...timed]));
    this.#origin = performance.now() - (marks.at(-1)?.[1] ?? 0);
  }

  /** @returns {Timed[]} What shows, as it is kept. */
  marks() {
    return this.log.standing().map(([, ...timed]) => timed);
  }

  /** @param {Desk} desk */
  layOn(desk) {
    const now = () => Math.round(performance.now() - this.#origin);
    /** @type {{ started: number, stroke: Stroke } | undefined} */
    let wet;
    const add = (/** @type {Mark} */ mark, started = now()) => {
      if (this.#hasRoomFor(mark)) this.log.append([[0, started, now(), mark]]);
      else toast(gettext("The page is full: it can't hold any more ink."));
      desk.settle();
      desk.board.refresh();
    };
    desk.show(this.log, {
      author: 0,
      sink: {
        down: (stroke) => (wet = { started: now(), stroke }),
        move: (point) => wet?.stroke[3].push(...point),
        up: () => wet && add(wet.stroke, wet.started),
        put: add,
      },
    });
  }

  /** @param {Mark} mark */
  #hasRoomFor(mark) {
    const visible = this.log.visible();
    const points = visible.reduce((sum, each) => sum + pointCount(each), pointCount(mark));
    return pointCount(mark) === 0 || (points <= MAX_POINTS && visible.length < MAX_MARKS);
  }
}
