/** The word above the canvas: blanks for guessers, and the word itself for those who know it. */

import { find, keyedList, setText } from "../../../js/lib/dom.js";
import { format, gettext, ngettext } from "../../../js/lib/i18n.js";
/** @import { View } from "./wire.js" */

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function showWord(root, { game: { turn }, own }) {
  const word = turn.phase === "reveal" ? turn.word : own.word;
  const { tiles = [], right_to_left = false, canvas = 0 } = turn.phase === "drawing" ? turn : {};
  const [holder, known] = [find(root, ".word-holder"), find(root, ".known-word")];
  holder.hidden = !word;
  holder.toggleAttribute("data-secret", turn.phase === "drawing");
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
