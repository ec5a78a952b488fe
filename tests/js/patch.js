/** Applies each pair of a value and its changes, from standard input, and prints the results. */

import { text } from "node:stream/consumers";

import { patched } from "../../static/js/room/net/patches.js";

const cases = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(cases.map(([value, changes]) => patched(value, changes))));
