/** The server sends codes, so that each reader gets their own language. */

import { gettext } from "../lib/i18n.js";

/** @type {Record<string, string | undefined>} An empty one needs no telling. */
export const REFUSALS = {
  malformed: gettext("The server didn't understand that. Try reloading the page."),
  too_fast: gettext("Easy there! Give it a second."),
  too_long: gettext("That's too long. Try something shorter."),
  stale: "",
  not_host: gettext("Only the host can do that."),
  not_now: gettext("That can't be done right now."),
  not_your_turn: gettext("It isn't your turn."),
  not_a_player: gettext("You're watching. Take a seat first."),
  too_few_players: gettext("You need more players. Send them the link!"),
  not_all_ready: gettext("Not everyone is ready yet."),
  room_full: gettext("This room is full."),
  no_spectator_seat: gettext("There's no room for another spectator."),
  no_such_choice: gettext("That isn't one of the choices."),
  no_stroke: "",
  nothing_to_undo: "",
  page_full: gettext("The page is full: it can't hold any more ink."),
  page_blank: gettext("The page is blank. Draw something first!"),
};

/** @type {Record<string, string | undefined>} */
export const NOTICES = {
  joined: gettext("%(name)s joined."),
  left: gettext("%(name)s left."),
  hosting: gettext("%(name)s is now the host."),
  host_dropped: gettext("%(name)s, the host, lost connection. Giving them a moment…"),
  drawer_dropped: gettext("%(name)s lost connection in their turn. Giving them a moment…"),
  back: gettext("%(name)s is back."),
  drawing: gettext("%(name)s is drawing."),
  guessed: gettext("%(name)s guessed the word!"),
  word_was: gettext("The word was “%(text)s”."),
  drawer_gone: gettext("The drawer is gone, so that turn is over."),
  too_few_players: gettext("Not enough players — returning to lobby."),
  game_ended: gettext("%(name)s ended the game."),
  new_page: gettext("%(name)s turned to a new page."),
  saved: gettext("The page is saved in My drawings."),
};

/** @type {Record<string, string | undefined>} Under a message that not everyone can see. */
export const CAPTIONS = {
  insider: gettext("Only those who know the word see this."),
  close: gettext("So close! Only you see this."),
  withheld: gettext("That could give it away, so only you see it."),
};
