import { gettext } from "../lib/i18n.js";
/** @import { View } from "./types.js" */

/** @param {View} view */
export function ownSeat(view) {
  const seat = view.seats.find(({ id }) => id === view.you);
  if (!seat) throw new Error("A view always holds its viewer's seat");
  return seat;
}

/**
 * @param {View} view
 * @param {number | null} id
 */
export function nameOf(view, id) {
  return view.seats.find((seat) => seat.id === id)?.name ?? gettext("Someone");
}
