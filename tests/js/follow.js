/** Feeds each viewer's frames, from standard input, to the real client, and prints what it holds. */

import { text } from "node:stream/consumers";

import { Ink } from "../../static/js/room/ink.js";

const results = JSON.parse(await text(process.stdin)).map((frames) => {
  const ink = new Ink(() => {});
  let page;
  for (const frame of frames) {
    if (Array.isArray(frame)) ink.receive(frame);
    else if (frame.t === "hello") ink.restart(frame);
    else if (frame.t === "view") ink.keepOnly([(page = frame.view.page)]);
    ink.log(page).visible(); // As a screen would, so that its cache is tested too.
  }
  const log = ink.log(page);
  return { entries: log.entries, visible: log.visible(), wet: log.open.size };
});
console.log(JSON.stringify(results));
