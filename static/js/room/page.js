/** The room's shared page, in the lobby or in Draw together. */

import { Desk } from "../draw/desk.js";
import { confirm } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { ownSeat } from "./seats.js";
/** @import { Action, Room, Seat, View } from "./types.js" */

/** What a kept copy is called, in its keeper's language. */
export const PAGE_TITLE = gettext("drawn together");

/**
 * @param {HTMLElement} root
 * @param {Room} room
 */
export function mountPage(root, { send, ink }) {
  const desk = new Desk(root);
  /** @type {View} */
  let view;

  desk.board.nameTags = (author) => view.seats.find(({ id }) => id === author);
  desk.mayClear = () => confirm(gettext("Clear the page for everyone? You can undo it."), gettext("Clear it"));
  find(root, ".new-page").addEventListener("click", async () => {
    const canvas = view.page;
    const question = gettext("Turn to a new page? This one is kept in your drawings.");
    if (await confirm(question, gettext("Turn the page"))) send({ t: "new_page", canvas, title: PAGE_TITLE });
  });

  return {
    /** @param {View} next */
    update(next) {
      view = next;
      const you = ownSeat(view);
      ink.lay(desk, view.page ?? undefined, you.playing && you.has_pen ? you.id : null);
      find(root, "[data-action=clear]").hidden = find(root, ".new-page").hidden = view.host !== you.id;
      find(root, ".penless").hidden = you.has_pen;
    },

    /**
     * @param {View} view
     * @param {Seat} seat
     * @returns {Action[]}
     */
    actions({ host, you, page }, { id, has_pen }) {
      if (host !== you || id === you || page === null) return [];
      const label = gettext("Remove their marks");
      const remove = async () => {
        if (desk.enabled) desk.put(["remove", id]);
        // A host who is watching has no Undo button, and so is asked first.
        else if (await confirm(`${label}?`, label)) send(["put", page, ["remove", id]]);
      };
      return [
        { label, run: remove },
        {
          label: has_pen ? gettext("Take their pen") : gettext("Give their pen back"),
          run: () => send({ t: "moderate", seat: id, action: has_pen ? "take_pen" : "give_pen" }),
        },
      ];
    },

    dispose: () => desk.dispose(),
  };
}
