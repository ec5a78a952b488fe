import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";

import { simplify, traceRings } from "../../static/js/draw/outline.js";
import { maskOf } from "./raster.js";
import { forSeeds } from "./seeded.js";

const trace = (...rows) => traceRings(Uint8Array.from(rows.join(""), (pixel) => pixel === "#"), rows[0].length, rows.length);
const corners = (ring) => ring.flatMap((x, i) => (i % 2 ? [] : [[x, ring[i + 1]]]));

function noise(below) {
  const [width, height, density] = [1 + below(24), 1 + below(24), below(11)];
  return [Uint8Array.from({ length: width * height }, () => below(10) < density), width, height];
}

function distanceToSide([x, y], [x0, y0], [x1, y1]) {
  const steps = Array.from({ length: 201 }, (_, n) => n / 200);
  return Math.min(...steps.map((t) => Math.hypot(x0 + t * (x1 - x0) - x, y0 + t * (y1 - y0) - y)));
}

test("a block is its four corners, even against the edges", () => {
  deepEqual(trace("....", ".##.", "...."), [[3, 1, 3, 2, 1, 2, 1, 1]]);
  deepEqual(trace("###", "###"), [[3, 0, 3, 2, 0, 2, 0, 0]]);
});

test("each hole and each island has a ring", () => {
  equal(trace("...", "...").length, 0);
  equal(trace("#####", "#...#", "#.#.#", "#...#", "#####").length, 3);
});

test("the rings of any mask paint exactly that mask", () => {
  forSeeds(500, (below) => {
    const [mask, width, height] = noise(below);
    deepEqual(maskOf(traceRings(mask, width, height), width, height), mask);
  });
});

test("stairs become a slope, and real corners stay", () => {
  const [stairs] = trace(...Array.from({ length: 40 }, (_, y) => "#".repeat(y + 1).padEnd(40, ".")));
  ok(corners(simplify(stairs, 1.2)).length <= 4);
  const [square] = trace("####", "####", "####", "####");
  deepEqual(simplify(square, 1.2), square);
});

test("simplifying invents no corner, and strays no farther than its tolerance", () => {
  forSeeds(40, (below) => {
    const tolerance = [1.2, 2.5][below(2)];
    for (const ring of traceRings(...noise(below))) {
      const kept = corners(simplify(ring, tolerance));
      ok(kept.every((corner) => corners(ring).map(String).includes(String(corner))));
      for (const corner of corners(ring)) {
        // Sides are measured at steps, which can add a tenth of a pixel.
        ok(kept.some((from, i) => distanceToSide(corner, from, kept[(i + 1) % kept.length]) <= tolerance + 0.1));
      }
    }
  });
});
