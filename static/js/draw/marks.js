/** The drawing format. It mirrors gallery/drawing/marks.py. */

export const WIDTH = 1600;
export const HEIGHT = 1200;
export const MARGIN = 200;
export const MAX_MARK_POINTS = 5_000;
export const PAPER = "#ffffff";

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {"line" | "rectangle" | "ellipse"} ShapeKind
 * @typedef {["stroke", color: string, size: number, points: number[]]} Stroke
 * @typedef {["shape", kind: ShapeKind, color: string, size: number, corners: [...Point, ...Point]]} Shape
 * @typedef {["fill", color: string, rings: number[][]]} Fill
 * @typedef {Stroke | Shape | Fill | ["clear"] | ["remove", author: number] | ["undo"] | ["redo"]} Mark
 * @typedef {[author: number, started: number, ended: number, mark: Mark, id?: number]} Entry
 * @typedef {[started: number, ended: number, mark: Mark]} Timed A mark of a kept drawing.
 */

/** @param {Mark} mark */
export function pointCount(mark) {
  if (mark[0] === "stroke") return mark[3].length / 2;
  if (mark[0] === "fill") return mark[2].reduce((sum, ring) => sum + ring.length / 2, 0);
  return mark[0] === "shape" ? 2 : 0;
}
