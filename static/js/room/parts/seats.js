import { gettext } from "../../lib/i18n.js";
/** @import { SeatView } from "../wire.js" */

/** @type {SeatView} A projector watches, and has no seat. */
const NO_SEAT = { id: 0, name: "", avatar: 0, playing: false, presence: "online", only_watching: true };

/** @param {{ seats: SeatView[], you: number }} view */
export function ownSeat({ seats, you }) {
  return seats.find(({ id }) => id === you) ?? NO_SEAT;
}

/**
 * @param {{ seats: SeatView[] }} view
 * @param {number | null} id
 */
export function nameOf({ seats }, id) {
  return seats.find((seat) => seat.id === id)?.name ?? gettext("Someone");
}
