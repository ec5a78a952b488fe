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
  already_drawn: "",
  room_too_heavy: gettext("This room can't hold any more ink. A new page or the next round makes space."),
  server_full: gettext("The server has no space for more ink just now. Try again in a while."),
  daily_ink_used: gettext("Your network has stored all that it may today. You can draw again tomorrow."),
  page_blank: gettext("The page is blank. Draw something first!"),
  stand_in: gettext("Only the room's own host can do that, not a stand-in."),
  paused: gettext("The game is paused."),
  locked: gettext("This room is locked."),
  banned: gettext("You can't come back into this room."),
  blocked_word: gettext("That has a word in it that this site doesn't allow."),
  no_such_list: gettext("A list or pack that was picked is gone. Pick another."),
};

/** @type {Record<string, string | undefined>} */
export const NOTICES = {
  joined: gettext("%(name)s joined."),
  left: gettext("%(name)s left."),
  hosting: gettext("%(name)s is now the host."),
  host_dropped: gettext("%(name)s, the host, lost connection. Giving them a moment…"),
  drawer_dropped: gettext("%(name)s lost connection in their turn. Giving them a moment…"),
  back: gettext("%(name)s is back."),
  too_few_players: gettext("Not enough players — returning to lobby."),
  game_ended: gettext("%(name)s ended the game."),
  new_page: gettext("%(name)s turned to a new page."),
  saved: gettext("The page is saved in My drawings."),
  not_kept: gettext("Your drawing couldn't be kept, because your storage is full. Delete some drawings, or try again tomorrow."),
  game_broke: gettext("Sorry, that game hit a fault of ours and had to stop."),
  removed: gettext("%(name)s was removed."),
  kick_vote: gettext("Votes to kick %(name)s: %(text)s"),
  reported: gettext("You've reported %(name)s. An admin will take a look."),
};

/** @type {Record<string, string | undefined>} Under a message that not everyone can see. */
export const CAPTIONS = {
  insider: gettext("Only those who know the word see this."),
  close: gettext("So close! Only you see this."),
  withheld: gettext("That could give it away, so only you see it."),
  unheard: gettext("Only you see this. Guesses still count."),
  blocked: gettext("This has a blocked word in it, so only you see it."),
};
