/** The form for a word list or a card pack. It stays as typed, and only its preview changes. */

import { find } from "./dom.js";
import { fetchFragment } from "./http.js";
import { gettext } from "./i18n.js";

/** @type {Record<string, number>} */
const MOST_BYTES = { words: 2 * 2 ** 20, cards: 20 * 2 ** 20 };

/**
 * @param {HTMLFormElement} form
 * @param {(key: string, name: string) => void} onSaved
 */
export function enableShelving(form, onSaved) {
  const preview = find(form, ".preview");
  const file = find(form, "[type=file]", HTMLInputElement);
  const say = (/** @type {string} */ text) => (preview.textContent = text);

  find(form, "textarea").addEventListener("input", () => {
    file.value = "";
    say("");
  });
  file.addEventListener("change", () => form.requestSubmit());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = new FormData(form, event.submitter);
    // The server needs no more than this to refuse a file that is too large.
    const chosen = file.files?.[0];
    if (chosen) body.set("file", chosen.slice(0, MOST_BYTES[form.dataset.kind ?? ""] + 1), chosen.name);
    say(gettext("Reading…"));
    try {
      preview.replaceChildren(await fetchFragment(form.getAttribute("action") ?? "", { method: "POST", body }));
    } catch (error) {
      const tooLarge = error instanceof Error && error.cause === 413;
      if (tooLarge) return say(gettext("That's too large. Try it in smaller parts."));
      return say(gettext("That didn't go through. Try again."));
    }
    const saved = preview.querySelector(".saved");
    if (saved instanceof HTMLElement) {
      say("");
      form.reset();
      onSaved(saved.dataset.key ?? "", saved.textContent ?? "");
    } else {
      preview.querySelector("button")?.focus();
      preview.scrollIntoView({ block: "nearest" });
    }
  });
}
