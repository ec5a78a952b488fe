/** The plays on the table. */

import { find, keyedList, setText } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { Miniatures } from "../miniatures.js";
import { nameOf } from "../seats.js";
/** @import { Ink } from "../ink.js" */
/** @import { View } from "../types.js" */
/** @import { Game, TableCard } from "./blanks.js" */

/** @typedef {{ id: number, up: boolean, cards: TableCard[] }} Play */

/**
 * @param {Game} game
 * @returns {Play[]}
 */
export function playsOf({ table }) {
  return table
    .filter(({ position }) => position[1] === 0)
    .map(({ play, face }) => ({ id: play, up: face === "up", cards: table.filter((card) => card.play === play) }));
}

export class Table {
  #root;
  #drawings;

  /**
   * @param {HTMLElement} root
   * @param {Ink} ink
   */
  constructor(root, ink) {
    this.#root = root;
    this.#drawings = new Miniatures(ink);
  }

  /** A lifeless copy in the same spot, to be swept away. */
  ghost() {
    const plays = find(this.#root, ".plays");
    const ghost = /** @type {HTMLElement} */ (plays.cloneNode(true));
    ghost.classList.add("ghost");
    ghost.inert = true;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = plays;
    ghost.style.cssText = `left:${offsetLeft}px;top:${offsetTop}px;width:${offsetWidth}px;height:${offsetHeight}px`;
    return ghost;
  }

  /**
   * @param {View} view
   * @param {number | undefined} chosen
   * @param {(play: Play) => (() => void) | null} tapOf What a tap on each play does, if anything.
   * @returns {HTMLElement[]} The cards that have just been turned up.
   */
  show(view, chosen, tapOf) {
    /** @type {Game} */
    const game = view.game;
    keyedList(find(this.#root, ".pile"), "card-back", game.phase === "playing" ? game.done : [], (_, i) => i, () => {});

    /** @type {HTMLElement[]} */
    const turned = [];
    keyedList(find(this.#root, ".plays"), "play", playsOf(game), ({ id }) => id, (node, play) => {
      const [tap, winner] = [tapOf(play), game.winners[play.id]];
      node.onclick = tap;
      node.ariaDisabled = String(!tap);
      node.ariaPressed = play.up ? String(play.id === chosen) : null;
      node.ariaLabel = play.up ? null : format(gettext("Face-down answer %(number)s"), { number: play.cards[0].position[0] + 1 });
      node.classList.toggle("won", winner !== undefined);
      setText(find(node, ".winner"), tagOf(view, play.id));
      keyedList(find(node, ".cards"), "table-card", play.cards, (_, slot) => slot, (face, card) => {
        if (face.dataset.face === "down" && play.up) turned.push(face);
        this.#showCard(face, card);
      });
    });
    this.#drawings.keepOnly(view.canvases);
    return turned;
  }

  dispose() {
    this.#drawings.dispose();
  }

  /**
   * @param {HTMLElement} node
   * @param {TableCard} card
   */
  #showCard(node, { face, finish = "", text = "", canvas }) {
    Object.assign(node.dataset, { face, finish });
    setText(find(node, "bdi"), text);
    if (canvas !== undefined) node.append(this.#drawings.of(canvas));
  }
}

/**
 * @param {View} view
 * @param {number} play
 */
function tagOf(view, play) {
  const winner = view.game.winners[play];
  if (winner !== undefined) return winner < 0 ? gettext("The house") : nameOf(view, winner);
  if (play === view.game.your_vote) return gettext("Your vote");
  return play === view.game.your_play && view.game.phase === "voting" ? gettext("Yours") : "";
}
