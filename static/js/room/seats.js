import { gettext } from "../lib/i18n.js";
/** @import { Seat, View } from "./types.js" */

/** @type {Seat} A projector watches, and has no seat. */
const NO_SEAT = { id: 0, name: "", avatar: 0, playing: false, wants_to_play: false, ready: false, presence: "online", score: null, has_pen: true };

/** @param {View} view */
export function ownSeat(view) {
  return view.seats.find(({ id }) => id === view.you) ?? NO_SEAT;
}

/**
 * @param {View} view
 * @param {number | null} id
 */
export function nameOf(view, id) {
  return view.seats.find((seat) => seat.id === id)?.name ?? gettext("Someone");
}
