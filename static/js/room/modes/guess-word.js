/** The word above the canvas: blanks for guessers, and the word itself for those who know it. */

import { find, keyedList, setText } from "../../lib/dom.js";
import { format, gettext, ngettext } from "../../lib/i18n.js";
/** @import { Turn } from "./guess.js" */

/**
 * @param {HTMLElement} root
 * @param {Turn} turn
 */
export function showWord(root, { word = "", tiles = [], right_to_left, canvas }) {
  const known = find(root, ".known-word");
  known.hidden = !word;
  known.style.setProperty("--length", String([...word].length));
  setText(known, word);

  const row = find(root, ".tiles");
  row.hidden = Boolean(word) || tiles.length === 0;
  row.dir = right_to_left ? "rtl" : "ltr";
  row.style.setProperty("--length", String(tiles.length));
  row.ariaLabel = describe(tiles);
  keyedList(row, "tile", tiles, (_, index) => `${canvas}.${index}`, (node, character, isNew) => {
    const uncovered = !isNew && character !== null && node.textContent === "";
    if (uncovered) node.classList.add("flipped");
    node.classList.toggle("gap", character !== null && /^[\s\p{Pd}\u002f／]$/u.test(character));
    setText(node, character ?? "");
  });
}

/** @param {(string | null)[]} tiles */
function describe(tiles) {
  const count = tiles.length;
  const spelled = tiles.map((tile) => (tile === " " ? gettext("space") : (tile ?? gettext("blank"))));
  const sentence = ngettext("Hint, %(count)s character: %(tiles)s", "Hint, %(count)s characters: %(tiles)s", count);
  return format(sentence, { count, tiles: spelled.join(", ") });
}
