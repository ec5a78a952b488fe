import { deepEqual, equal, notEqual } from "node:assert/strict";
import { test } from "node:test";

import { DrawingLog } from "../../static/js/draw/log.js";
import { forSeeds } from "./seeded.js";

const [ANN, BOB, HOST] = [1, 2, 3];
const [UNDO, REDO, CLEAR] = [["undo"], ["redo"], ["clear"]];

const dot = (n) => ["stroke", "#000000", 6, [n, n]];

/** Adds the marks, where a number stands for a dot, and gives the dots that then show. */
function draw(log, author, ...marks) {
  log.append(marks.map((mark) => [author, 0, 0, Array.isArray(mark) ? mark : dot(mark)]));
  return log.visible().map((mark) => mark[3][0]);
}

test("undo takes back only its author's marks, and redo puts them back where they were", () => {
  const log = new DrawingLog();
  draw(log, ANN, 1, 2);
  draw(log, BOB, 3);
  deepEqual(draw(log, ANN, UNDO, UNDO), [3]);
  deepEqual([log.canUndo(ANN), log.canRedo(ANN), log.canUndo(BOB), log.canRedo(BOB)], [false, true, true, false]);
  deepEqual(draw(log, ANN, REDO), [1, 3]);
});

test("a new mark ends its author's redo, and nobody else's", () => {
  const log = new DrawingLog();
  draw(log, ANN, 1, UNDO);
  draw(log, BOB, 2, UNDO);
  deepEqual(draw(log, ANN, 3, REDO), [3]);
  deepEqual(draw(log, BOB, REDO), [2, 3]);
});

test("with nothing to undo or redo, nothing happens", () => {
  const log = new DrawingLog();
  draw(log, ANN, 1);
  deepEqual(draw(log, BOB, UNDO, REDO), [1]);
});

test("a clear hides everyone's marks, and undoing it keeps what was drawn since", () => {
  const log = new DrawingLog();
  draw(log, ANN, 1);
  draw(log, BOB, 2, 3);
  deepEqual(draw(log, HOST, CLEAR), []);
  deepEqual(draw(log, BOB, UNDO), []);
  deepEqual(draw(log, ANN, 4), [4]);
  deepEqual(draw(log, HOST, UNDO), [1, 2, 4]);
  deepEqual(draw(log, HOST, REDO), [4]);
});

test("a remove hides one author's marks so far, which their own redo can't bring back", () => {
  const log = new DrawingLog();
  draw(log, ANN, 1);
  draw(log, BOB, 2, 3, UNDO);
  deepEqual(draw(log, HOST, ["remove", BOB]), [1]);
  deepEqual(draw(log, BOB, REDO, 4), [1, 4]);
  deepEqual(draw(log, HOST, UNDO), [1, 2, 3, 4]);
});

test("the picture is the same array only while it grows, which tells a screen when to repaint", () => {
  const log = new DrawingLog();
  for (const mark of [UNDO, CLEAR, ["remove", ANN]]) {
    const before = log.visible();
    draw(log, ANN, 1);
    equal(log.visible(), before);
    draw(log, ANN, mark);
    notEqual(log.visible(), before);
  }
});

test("watchers hear once of each change, and a reset forgets everything", () => {
  const [log, heard] = [new DrawingLog(), []];
  log.watchers.add(() => heard.push(log.visible().length));
  draw(log, ANN, 1, 2, 3, UNDO);
  log.open.set(7, { author: BOB, stroke: dot(4) });
  log.reset();
  deepEqual(heard, [2, 0]);
  deepEqual([log.entries.length, log.open.size, log.canUndo(ANN), log.canRedo(ANN)], [0, 0, false, false]);
});

function randomEntries(below) {
  return Array.from({ length: below(60) }, (_, n) => {
    const marks = [dot(n), dot(n), dot(n), dot(n), UNDO, UNDO, REDO, REDO, CLEAR, ["remove", 1 + below(3)]];
    return [1 + below(3), n, n, marks[below(marks.length)]];
  });
}

test("one who watched sees the same picture as one who arrives late", () => {
  forSeeds(300, (below) => {
    const [entries, watched] = [randomEntries(below), new DrawingLog()];
    entries.forEach((entry, place) => {
      const late = new DrawingLog();
      late.append(entries.slice(0, place + 1));
      watched.append([entry]);
      deepEqual(watched.visible(), late.standing().map((each) => each[3]));
    });
  });
});

test("undoing everything leaves a blank page, and redoing it in any order restores the picture", () => {
  forSeeds(300, (below) => {
    const [log, undoers] = [new DrawingLog(), []];
    log.append(randomEntries(below));
    const before = [...log.visible()];
    for (const author of [ANN, BOB, HOST]) {
      for (; log.canUndo(author); undoers.push(author)) draw(log, author, UNDO);
    }
    deepEqual(log.visible(), []);
    while (undoers.length) draw(log, ...undoers.splice(below(undoers.length), 1), REDO);
    deepEqual(log.visible(), before);
  });
});
