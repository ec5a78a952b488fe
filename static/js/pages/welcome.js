/** Any page that asks for a name. */

import { enableShuffle } from "../lib/avatar.js";
import { find } from "../lib/dom.js";
import { enableBackgroundForms } from "../lib/http.js";

const form = find(document, "form.welcome", HTMLFormElement);
if (form.querySelector(".shuffle")) enableShuffle(form);
enableBackgroundForms();

// Enter presses a form's first button, which makes a room. With a code typed, it should join.
form.addEventListener("keydown", (event) => {
  const code = form.elements.namedItem("code");
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  if (code instanceof HTMLInputElement && (code === event.target || code.value.trim())) {
    event.preventDefault();
    form.requestSubmit(find(form, "[value=join]"));
  }
});
