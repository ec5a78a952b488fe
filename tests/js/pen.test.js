import { deepEqual, equal, ok } from "node:assert/strict";
import { beforeEach, describe, mock, test } from "node:test";

import { DrawingLog } from "../../static/js/draw/log.js";
import { Pen } from "../../static/js/room/net/pen.js";
import { forSeeds } from "./seeded.js";

const [ME, BOB, PAGE, BLACK] = [1, 2, 7, "#000000"];
const DAY = 24 * 60 * 60 * 1000;
const LINE = ["shape", "line", BLACK, 6, [0, 0, 9, 9]];

const stroke = (...points) => ["stroke", BLACK, 6, points];
const wait = (milliseconds) => mock.timers.tick(milliseconds);

mock.timers.enable({ apis: ["setTimeout", "Date"], now: DAY });
performance.now = () => Date.now();

let log, pen, hand, frames;
/** What has been sent since the last look. */
const sent = () => frames.splice(0);
const ids = () => pen.unconfirmed.map(({ id }) => id);

function connect() {
  mock.timers.runAll();
  [log, frames] = [new DrawingLog(), []];
  pen = new Pen((frame) => frames.push(structuredClone(frame)), () => log);
  pen.batchInterval = 50;
  pen.release(ME);
  hand = pen.on(PAGE);
}
beforeEach(connect);

describe("sending", () => {
  test("a stroke starts at once, moves once an interval, and ends with all its points", () => {
    hand.down(stroke(1, 1));
    deepEqual(sent(), [["down", PAGE, BLACK, 6, [1, 1], ids()[0], 0]]);
    hand.move([2, 2]);
    wait(1);
    deepEqual(sent(), [["move", [2, 2]]]);
    hand.move([3, 3]);
    wait(40);
    hand.move([4, 4]);
    deepEqual(sent(), []);
    wait(10);
    deepEqual(sent(), [["move", [3, 3, 4, 4]]]);
    hand.move([5, 5]);
    hand.up();
    deepEqual(sent(), [["move", [5, 5]], ["up"]]);
    wait(1000);
    deepEqual(sent(), []);
  });

  test("a new mark first ends the open stroke", () => {
    hand.down(stroke(1, 1));
    hand.move([2, 2]);
    hand.put(LINE);
    deepEqual(sent().slice(1), [["move", [2, 2]], ["up"], ["put", PAGE, LINE, ids()[1], 0, 0]]);
  });

  test("like marks get different ids, which the server can hold", () => {
    for (let n = 0; n < 20; n++) hand.put(LINE);
    equal(new Set(ids()).size, 20);
    ok(ids().every((id) => Number.isInteger(id) && id > 0 && id < 2 ** 32));
  });
});

describe("settling", () => {
  test("a mark shows on its own canvas until its own id is answered", () => {
    const shown = [];
    log.watchers.add(() => shown.push(pen.marksOn(PAGE).length));
    hand.put(LINE);
    pen.on(PAGE + 1).put(["clear"]);
    const [first] = ids();
    pen.settle(first);
    pen.settle(first);
    deepEqual(shown, [1, 1, 0]);
    deepEqual(pen.marksOn(PAGE + 1), [["clear"]]);
  });

  test("nothing more is sent of a stroke that the server has ended or refused", () => {
    hand.down(stroke(1, 1));
    hand.move([2, 2]);
    pen.settle(ids()[0]);
    hand.move([3, 3]);
    wait(1000);
    hand.up();
    deepEqual(sent().slice(1), []);
  });
});

describe("a link that is down", () => {
  test("marks wait, and then go once, in order, with their ids and how long ago they were drawn", () => {
    pen.hold();
    hand.down(stroke(1, 1));
    wait(300);
    hand.move([2, 2]);
    hand.up();
    wait(700);
    hand.put(LINE);
    wait(2000);
    deepEqual(sent(), []);
    pen.release(ME);
    pen.release(ME);
    const [first, second] = ids();
    deepEqual(sent(), [["put", PAGE, stroke(1, 1, 2, 2), first, 3000, 2700], ["put", PAGE, LINE, second, 2000, 2000]]);
  });

  test("a stroke that is still being drawn goes on, with no point twice", () => {
    hand.down(stroke(1, 1));
    pen.hold();
    log.append([[ME, 0, 0, stroke(1, 1), sent()[0][5]]]);
    wait(500);
    hand.move([2, 2]);
    pen.release(ME);
    hand.move([3, 3]);
    hand.up();
    deepEqual(sent(), [["down", PAGE, BLACK, 6, [1, 1, 2, 2], ids()[0], 500], ["move", [3, 3]], ["up"]]);
  });

  test("so does one whose pen stood still meanwhile", () => {
    hand.down(stroke(1, 1));
    pen.hold();
    log.append([[ME, 0, 0, stroke(1, 1), sent()[0][5]]]);
    wait(500);
    pen.release(ME);
    deepEqual(sent(), [["down", PAGE, BLACK, 6, [1, 1], ids()[0], 500]]);
  });

  test("what the log has is not sent again, nor what was refused before it", () => {
    for (let n = 0; n < 3; n++) hand.put(LINE);
    const [, logged, lost] = sent().map((frame) => frame[3]);
    pen.hold();
    log.append([[ME, 0, 0, LINE, logged], [BOB, 0, 0, LINE, lost]]);
    pen.release(ME);
    deepEqual(sent().map((frame) => frame[3]), [lost]);
    deepEqual(ids(), [lost]);
  });

  test("a stroke that was cut short is sent again whole", () => {
    hand.down(stroke(1, 1));
    hand.move([2, 2]);
    hand.up();
    const id = sent()[0][5];
    pen.hold();
    log.append([[ME, 0, 0, stroke(1, 1), id]]);
    wait(100);
    pen.release(ME);
    deepEqual(sent(), [["put", PAGE, stroke(1, 1, 2, 2), id, 100, 100]]);
  });

  test("a reloaded tab sends what it kept, at an age that the server accepts whatever the clock did", () => {
    hand.put(LINE);
    const [kept, [id], now] = [JSON.stringify(pen.unconfirmed), ids(), Date.now()];
    for (const [later, age] of [[4000, 4000], [3 * DAY, DAY], [-4000, 1]]) {
      connect();
      pen.hold();
      pen.unconfirmed = JSON.parse(kept);
      mock.timers.setTime(now + later);
      pen.release(ME);
      deepEqual(sent(), [["put", PAGE, LINE, id, age, age]]);
    }
  });
});

/** Takes ink as games/rules/canvases.py does, but fails where that would refuse a repeat. */
class Server {
  entries = [];
  answers = [];
  #open = null;

  receive([kind, ...rest]) {
    if (kind === "move") return void this.#open.mark[3].push(...rest[0]);
    if (kind === "up") return this.lift();
    const [mark, id] = kind === "put" ? rest.slice(1) : [stroke(...rest[3]), rest[4]];
    if (this.entries.some((entry) => entry[4] === id)) {
      const [, , , earlier, lastId] = this.entries.pop();
      ok(lastId === id && (kind === "down" || String(mark).length > String(earlier).length), "a repeat");
    }
    this.#open = { mark, id };
    if (kind === "put") this.lift();
  }

  lift() {
    if (!this.#open) return;
    this.entries.push([ME, 0, 0, this.#open.mark, this.#open.id]);
    this.answers.push(this.#open.id);
    this.#open = null;
  }
}

test("wherever the link breaks, each mark arrives once, whole and in order", () => {
  forSeeds(500, (below) => {
    connect();
    const [server, drawn] = [new Server(), []];
    let open = null;
    const deliver = (count) => frames.splice(0, count).forEach((frame) => server.receive(frame));
    const answer = (count) => server.answers.splice(0, count).forEach((id) => pen.settle(id));
    const reconnect = () => {
      log.reset();
      log.append(structuredClone(server.entries));
      pen.release(ME);
    };
    const steps = [
      (n) => [drawn.push((open = stroke(n, n))), hand.down(stroke(n, n))],
      (n) => [open?.[3].push(n, n), hand.move([n, n])],
      (n) => [open?.[3].push(n, 0), hand.move([n, 0])],
      () => [(open = null), hand.up()],
      () => [(open = null), drawn.push(LINE), hand.put(LINE)],
      () => wait(below(80)),
      () => deliver(below(6)),
      () => answer(below(3)),
      () => [pen.hold(), server.lift(), (frames.length = server.answers.length = 0)],
      reconnect,
    ];
    for (let n = 0; n < 80; n++) steps[below(steps.length)](n);
    hand.up();
    reconnect();
    deliver(Infinity);
    answer(Infinity);
    deepEqual(server.entries.map((entry) => entry[3]), drawn);
    deepEqual(pen.unconfirmed, []);
  });
});
