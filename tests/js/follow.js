/** Feeds each viewer's frames, from standard input, to the real client, and prints what it holds. */

import { text } from "node:stream/consumers";

import { Ink } from "../../static/js/room/net/ink.js";
import { patched } from "../../static/js/room/net/patches.js";

const results = JSON.parse(await text(process.stdin)).map((frames) => {
  const ink = new Ink(() => {});
  let view = {};
  for (const frame of frames) {
    if (Array.isArray(frame)) ink.receive(frame);
    else if (frame.t === "hello") ink.restart(frame);
    else if (frame.t === "view") ink.keepOnly([(view = patched(view, frame.public)).page]);
    ink.log(view.page).visible(); // As a screen would, so that its cache is tested too.
  }
  const log = ink.log(view.page);
  return { entries: log.entries, visible: log.visible(), wet: log.open.size };
});
console.log(JSON.stringify(results));
