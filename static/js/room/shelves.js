/** Adding a word list or a pack from the lobby, which then picks it at once. */

import { closeDialogs } from "../lib/dialog.js";
import { find, stamp } from "../lib/dom.js";
import { enableShelving } from "../lib/shelving.js";

export function enableShelves() {
  for (const kind of ["words", "cards"]) {
    enableShelving(find(document, `#add-${kind} .shelving`, HTMLFormElement), (key, name) => {
      closeDialogs();
      // Into the template too, for the lobby after the next game.
      for (const lobby of [find(document, "#lobby", HTMLTemplateElement).content, document]) {
        const shelf = lobby.querySelector(`[data-shelf=${kind}]`);
        const item = stamp(`own-${kind}`);
        (item.querySelector("bdi") ?? item).textContent = name;
        (item.querySelector("input") ?? item).setAttribute("value", key);
        shelf?.append(item);
        if (shelf instanceof HTMLSelectElement) shelf.value = key;
        shelf?.dispatchEvent(new Event("change", { bubbles: true }));
      }
    });
  }
}
