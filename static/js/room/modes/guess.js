/** The draw & guess screen. */

import { Desk } from "../../draw/desk.js";
import { showAvatar } from "../../lib/avatar.js";
import { countUp } from "../../lib/count-up.js";
import { find, keyedList, setText, stamp } from "../../lib/dom.js";
import { format, gettext } from "../../lib/i18n.js";
import { announce } from "../../lib/notify.js";
import { play } from "../../lib/sound.js";
import { nameOf, ownSeat } from "../seats.js";
import { TimerRing } from "../timer.js";
import { showWord } from "./guess-word.js";
/** @import { Tune } from "../../lib/sound.js" */
/** @import { Line, Mount, View } from "../types.js" */

/**
 * @typedef {object} Turn
 * @property {"choosing" | "drawing" | "reveal"} phase
 * @property {number} drawer
 * @property {number} [canvas]
 * @property {{ id: string, text: string, difficulty: string }[]} [choices]
 * @property {(string | null)[]} [tiles]
 * @property {boolean} [right_to_left]
 * @property {string} [word]
 * @property {Record<number, number>} [gains]
 */

/** @type {Record<string, string>} */
const DIFFICULTIES = { easy: gettext("easy"), medium: gettext("medium"), hard: gettext("hard") };

export const NOTICES = {
  drawing: gettext("%(name)s is drawing."),
  guessed: gettext("%(name)s guessed the word!"),
  word_was: gettext("The word was “%(text)s”."),
  drawer_gone: gettext("The drawer is gone, so that turn is over."),
};

export const REFUSALS = {
  no_words: gettext("There are no words for these settings. Pick another language, or add a list."),
};

/**
 * @param {Line} line
 * @param {number} you
 * @returns {Tune | undefined}
 */
export function tuneOf({ kind, seat }, you) {
  if (kind === "guessed") return seat === you ? "right" : "guessed";
  if (kind === "word_was") return "reveal";
  return kind === "close" ? "close" : undefined;
}

/** @type {Mount} */
export function mount(root, { send, clock, ink }) {
  const screen = stamp("guess");
  root.replaceChildren(screen);
  const desk = new Desk(screen);
  const timer = new TimerRing(find(screen, "[role=timer]"), clock);
  let token = -1;

  return {
    update(view) {
      /** @type {Turn} */
      const turn = view.game.turn;
      const yourTurn = turn.drawer === view.you;
      screen.dataset.phase = turn.phase;
      ink.lay(desk, turn.canvas, yourTurn && turn.phase === "drawing" ? view.you : null);
      timer.show(view.timer);
      setText(find(screen, ".round"), format(gettext("Round %(round)s/%(rounds)s"), view.game));
      setText(find(screen, ".status"), status(view, turn));
      showWord(screen, turn);
      showChoosing(screen, view, turn, (choice) => send({ t: "choose", token, choice }));
      showGains(screen, view, turn);

      if (token !== view.token) {
        token = view.token;
        announce([status(view, turn), turn.word ?? ""].join(" "));
        if (yourTurn && turn.phase === "choosing") play("turn");
      }
    },

    badge({ game: { turn } }, seat) {
      if (seat.id === turn.drawer) return { icon: "pen", label: gettext("Has the pen") };
      return turn.gains?.[seat.id] ? { icon: "check", label: gettext("Guessed it") } : null;
    },

    chatPrompt(view) {
      const { phase, word } = view.game.turn;
      if (phase !== "drawing" || !ownSeat(view).playing) return gettext("Say something…");
      return word ? gettext("Chat with those who know…") : gettext("Type your guess…");
    },

    dispose() {
      desk.dispose();
      timer.dispose();
    },
  };
}

/**
 * For the lobby. A turn that goes the whole way is choosing, drawing and the reveal.
 * @param {View} view
 */
export function summary({ settings, seats }) {
  const players = Math.max(2, seats.filter((seat) => seat.playing).length);
  const turns = settings.rounds * Math.min(players, settings.drawers || players);
  const minutes = Math.ceil((turns * (10 + settings.draw_seconds + 3)) / 60);
  return format(gettext("Turns: %(turns)s. That takes up to %(minutes)s min."), { turns, minutes });
}

/**
 * @param {View} view
 * @param {Turn} turn
 */
function status(view, { phase, drawer, gains }) {
  const name = nameOf(view, drawer);
  const you = ownSeat(view);
  if (phase === "reveal") return gettext("The word was");
  if (phase === "choosing") {
    return drawer === you.id ? gettext("Your turn!") : format(gettext("%(name)s is up next"), { name });
  }
  if (drawer === you.id) return gettext("Draw this:");
  if (gains?.[you.id]) return format(gettext("You got it! +%(points)s"), { points: gains[you.id] });
  if (!you.playing && you.wants_to_play) return gettext("You're in the next game");
  return format(gettext("%(name)s is drawing"), { name });
}

/**
 * @param {HTMLElement} screen
 * @param {View} view
 * @param {Turn} turn
 * @param {(id: string) => void} choose
 */
function showChoosing(screen, view, { phase, drawer, choices = [] }, choose) {
  find(screen, ".choosing").hidden = choices.length === 0;
  keyedList(find(screen, ".choices"), "choice", choices, ({ id }) => id, (node, choice, isNew) => {
    setText(find(node, "bdi"), choice.text);
    node.dataset.difficulty = DIFFICULTIES[choice.difficulty];
    if (isNew) node.addEventListener("click", () => choose(choice.id));
  });

  const waiting = find(screen, ".thinking");
  const seat = view.seats.find(({ id }) => id === drawer);
  waiting.hidden = phase !== "choosing" || drawer === view.you;
  if (!seat) return;
  showAvatar(waiting, seat.avatar);
  setText(find(waiting, "p"), format(gettext("%(name)s is choosing a word…"), { name: seat.name }));
}

/**
 * @param {HTMLElement} screen
 * @param {View} view
 * @param {Turn} turn
 */
function showGains(screen, view, { phase, gains = {} }) {
  const scorers = phase === "reveal" ? view.seats.filter(({ id }) => gains[id]) : [];
  scorers.sort((a, b) => gains[b.id] - gains[a.id]);
  find(screen, ".reveal").hidden = phase !== "reveal";
  find(screen, ".nobody").hidden = scorers.length > 0;
  keyedList(find(screen, ".gains"), "gain", scorers, ({ id }) => id, (node, seat) => {
    showAvatar(node, seat.avatar);
    setText(find(node, ".name"), seat.name);
    countUp(find(node, ".points"), gains[seat.id], 0);
  });
}
