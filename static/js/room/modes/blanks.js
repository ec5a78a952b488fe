/** The Blanks screen. */

import { find, setText, stamp } from "../../lib/dom.js";
import { format, gettext, listOf, ngettext } from "../../lib/i18n.js";
import { announce } from "../../lib/notify.js";
import { play as sound } from "../../lib/sound.js";
import { Miniatures } from "../miniatures.js";
import { nameOf } from "../seats.js";
import { sentence } from "../sentence.js";
import { TimerRing } from "../timer.js";
import { Hand } from "./blanks-hand.js";
import { animate } from "./blanks-motion.js";
import { Table, playsOf } from "./blanks-table.js";
/** @import { Mount, View } from "../types.js" */
/** @import { Play } from "./blanks-table.js" */

/**
 * @typedef {{ id: number, text?: string, canvas?: number }} HandCard
 * @typedef {{ play: number, position: number[], face: string, finish?: string, text?: string, canvas?: number }} TableCard
 *
 * @typedef {object} Game
 * @property {number} round
 * @property {"playing" | "revealing" | "judging" | "voting" | "crowned"} phase
 * @property {number} motion
 * @property {number | null} judge
 * @property {{ text: string, pick: number }} prompt
 * @property {HandCard[]} hand
 * @property {boolean} may_move_on
 * @property {boolean} may_swap
 * @property {number[]} done
 * @property {TableCard[]} table
 * @property {HandCard[]} your_cards
 * @property {number | null} your_play
 * @property {number | null} your_vote
 * @property {Record<number, number>} winners
 *
 * @typedef {{ label: string, command?: object }} Move What the big button says, and what it sends.
 */

export const NOTICES = {
  judge_gone: gettext("The judge is gone, so the cards go back to your hands."),
  judge_idle: gettext("The judge has dozed off. Everyone votes!"),
  no_plays: gettext("Nobody played. On to the next one!"),
};

export const REFUSALS = {
  deck_too_small: gettext(
    "These packs are too small. Prompts: %(prompts)s of %(prompts_needed)s needed. Answers: %(answers)s of %(answers_needed)s needed.",
  ),
  own_play: gettext("You can't vote for your own."),
};

/** @type {Mount} */
export function mount(root, room) {
  const { send, clock, ink } = room;
  const screen = stamp("blanks");
  root.replaceChildren(screen);
  const timer = new TimerRing(find(screen, "[role=timer]"), clock);
  const table = new Table(screen, ink);
  const drawings = new Miniatures(ink);
  const hand = new Hand(screen, room, () => render());
  /** @type {View} */
  let view;
  /** @type {number | undefined} The play that is read out in the prompt. */
  let featured;
  /** @type {number | undefined} The play that you are about to crown or vote for. */
  let chosen;

  const order = (/** @type {object} */ command) => send({ ...command, token: view.token });
  find(screen, ".swap").addEventListener("click", () => view.game.motion || order({ t: "swap" }));
  find(screen, ".move-on").addEventListener("click", () => order({ t: "move_on" }));

  /** @param {Play} play */
  function tapOf({ id, up }) {
    const { phase, judge, motion, your_play } = view.game;
    if (motion) return null;
    if (!up) return judge === view.you ? () => order({ t: "flip", play: id }) : null;
    const picks = phase === "judging" ? judge === view.you : phase === "voting" && id !== your_play;
    return () => {
      featured = id;
      chosen = picks && view.game.hand.length > 0 ? id : chosen;
      render();
    };
  }

  function render() {
    /** @type {Game} */
    const game = view.game;
    const mayPlay = game.phase === "playing" && game.judge !== view.you && !game.your_cards.length;
    const dealt = hand.show(game, view.you, mayPlay && !game.motion);
    const turned = table.show(view, chosen, tapOf);

    const cards = game.table.filter((card) => card.play === featured && card.face === "up");
    const own = game.phase === "playing" ? [...game.your_cards, ...hand.picked] : [];
    const answers = [...cards, ...own].map(({ text, canvas = -1 }) => text || drawings.of(canvas));
    drawings.keepOnly(view.canvases);
    find(screen, ".prompt").replaceChildren(...sentence(game.prompt.text, answers));

    const { label, command } = moveOf(view, hand.picked, chosen);
    const button = find(screen, ".move");
    setText(button, label);
    button.hidden = !label;
    // Not `disabled`, which would take the focus away in the middle of a round.
    button.ariaDisabled = String(!command || game.motion !== 0);
    button.onclick = () => command && !game.motion && order(command);
    find(screen, ".swap").hidden = !game.may_swap;
    find(screen, ".move-on").hidden = !game.may_move_on;
    return { dealt, turned };
  }

  return {
    update(next, settled) {
      const before = view;
      view = next;
      /** @type {Game} */
      const game = view.game;
      const isNewStep = view.token !== before?.token;
      if (isNewStep) {
        const wasUp = new Set(before ? playsOf(before.game).filter(({ up }) => up).map(({ id }) => id) : []);
        const plays = playsOf(game);
        featured = (plays.find(({ id }) => id in game.winners) ?? plays.find(({ id, up }) => up && !wasUp.has(id)))?.id;
        chosen = undefined;
      }
      const swept = table.ghost();
      screen.dataset.phase = game.phase;
      timer.show(view.timer);
      setText(find(screen, ".round"), format(gettext("Round %(round)s"), game));
      setText(find(screen, ".status"), status(view));
      const changes = render();

      if (isNewStep) {
        announce(`${status(view)} ${find(screen, ".prompt").textContent}`);
        changes.turned[0]?.scrollIntoView({ block: "nearest" });
        if (!settled) sound(game.phase === "crowned" ? "right" : game.phase === "playing" ? "turn" : "tick");
      }
      if (game.motion && (isNewStep || settled)) {
        const { token } = view;
        const playing = view.seats.some((seat) => seat.id === view.you && seat.playing);
        animate(screen, settled ? 0 : game.motion, { ...changes, swept }).then(() => playing && send({ t: "seen", token }));
      }
    },

    badge({ game }, { id }) {
      if (id === game.judge) return { icon: "star", label: gettext("Judge") };
      return game.done.includes(id) && game.phase !== "crowned" ? { icon: "check", label: gettext("Done") } : null;
    },

    dispose() {
      for (const part of [timer, table, hand, drawings]) part.dispose();
    },
  };
}

/**
 * @param {View} view
 * @param {HandCard[]} picked
 * @param {number | undefined} chosen
 * @returns {Move}
 */
function moveOf(view, picked, chosen) {
  /** @type {Game} */
  const game = view.game;
  const judging = game.judge === view.you;
  if (game.hand.length === 0) return { label: "" };
  if (game.phase === "playing" && judging) return { label: gettext("Waiting for answers…") };
  if (game.phase === "playing") {
    const count = game.prompt.pick - picked.length;
    if (game.your_cards.length) return { label: gettext("Take it back"), command: { t: "take_back" } };
    if (count) return { label: format(ngettext("Pick %(count)s card", "Pick %(count)s cards", count), { count }) };
    const cards = picked.map(({ id, text, canvas }) => ({ card: id, text: canvas === undefined ? "" : text }));
    return { label: gettext("Play"), command: { t: "play", cards } };
  }
  if (game.phase === "revealing" && judging) {
    return { label: gettext("Turn one up"), command: { t: "flip", play: playsOf(game).find(({ up }) => !up)?.id } };
  }
  if (game.phase === "voting" || (game.phase === "judging" && judging)) {
    if (chosen === undefined) return { label: gettext("Tap your favourite") };
    return { label: judging ? gettext("Crown it") : gettext("Vote"), command: { t: "pick", play: chosen } };
  }
  return { label: "" };
}

/** @param {View} view */
function status(view) {
  /** @type {Game} */
  const { phase, judge, winners } = view.game;
  const name = nameOf(view, judge);
  if (phase === "crowned") {
    const seats = Object.values(winners).sort((a, b) => a - b);
    const names = seats.map((seat) => (seat < 0 ? gettext("The house") : nameOf(view, seat)));
    if (names.length === 0) return gettext("Nobody voted!");
    return format(ngettext("%(names)s wins!", "%(names)s win!", names.length), { names: listOf(names) });
  }
  if (phase === "voting") return gettext("Vote for the best");
  if (judge === null) return phase === "playing" ? gettext("Everyone plays") : gettext("Here come the answers");
  if (judge === view.you) return gettext("You're the judge");
  return format(phase === "judging" ? gettext("%(name)s is deciding") : gettext("%(name)s is the judge"), { name });
}
