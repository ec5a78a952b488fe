/** What each tool does between pen-down and pen-up. */

import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { fillAt } from "./fill.js";
import { MAX_MARK_POINTS, PAPER } from "./marks.js";
/** @import { CanvasView } from "./canvas-view.js" */
/** @import { Mark, Point, Shape, ShapeKind, Stroke } from "./marks.js" */

/**
 * @typedef {object} InkSink Where marks go.
 * @property {(stroke: Stroke) => void} down
 * @property {(point: Point) => void} move
 * @property {() => void} up
 * @property {(mark: Mark) => void} put
 *
 * @typedef {object} Gesture
 * @property {(point: Point) => void} move
 * @property {() => void} end
 *
 * @typedef {{ canvasView: CanvasView, sink: InkSink, color: string, size: number }} Hand
 * @typedef {(hand: Hand, start: Point) => Gesture} Brush
 */

const SMALLEST_STEP = 2;

/** @type {Brush} */
function pen({ canvasView, sink, color, size }, start) {
  /** @type {number[]} */
  let points = [];
  const begin = (/** @type {number[]} */ at) => {
    points = [...at];
    canvasView.draft = ["stroke", color, size, points];
    sink.down(["stroke", color, size, [...at]]);
  };
  begin(start);
  return {
    move(point) {
      const last = points.slice(-2);
      if (Math.hypot(point[0] - last[0], point[1] - last[1]) < SMALLEST_STEP) return;
      if (points.length === 2 * MAX_MARK_POINTS) {
        sink.up();
        begin(last);
      }
      points.push(...point);
      sink.move(point);
    },
    end: () => sink.up(),
  };
}

/**
 * @param {ShapeKind} kind
 * @returns {Brush}
 */
function shape(kind) {
  return ({ canvasView, sink, color, size }, start) => {
    /** @type {Shape} */
    const draft = ["shape", kind, color, size, [...start, ...start]];
    canvasView.draft = draft;
    return {
      move: (point) => void (draft[4] = [...start, ...point]),
      end: () => sink.put(draft),
    };
  };
}

/** @type {Brush} */
function bucket({ canvasView, sink, color }, start) {
  const fill = fillAt([...canvasView.log.visible(), ...canvasView.log.unconfirmed()], start, color);
  if (fill) sink.put(fill);
  else toast(gettext("That area is too intricate to fill. Try closing off a smaller part."));
  return { move() {}, end() {} };
}

/** @type {Record<string, Brush>} */
export const BRUSHES = {
  pen,
  eraser: (hand, start) => pen({ ...hand, color: PAPER, size: 2 * hand.size }, start),
  fill: bucket,
  line: shape("line"),
  rectangle: shape("rectangle"),
  ellipse: shape("ellipse"),
};
