/** The lobby's settings form. Each mode has a fieldset whose fields are named as its settings. */

import { find, findAll } from "../lib/dom.js";
/** @import { View } from "./types.js" */

/**
 * @param {HTMLFormElement} form
 * @param {string} mode
 */
function fieldsOf(form, mode) {
  const fields = findAll(form, `[data-mode=${mode}] [name]`);
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (fields);
}

/** @param {HTMLFormElement} form */
export function readSettings(form) {
  const mode = find(form, "[name=mode]:checked", HTMLInputElement).value;
  const values = fieldsOf(form, mode).map(({ name, value, dataset }) => [
    name,
    "number" in dataset ? Number(value) : value,
  ]);
  return { mode, ...Object.fromEntries(values) };
}

/**
 * @param {HTMLFormElement} form
 * @param {View["settings"]} settings
 */
export function showSettings(form, settings) {
  find(form, `[name=mode][value=${settings.mode}]`, HTMLInputElement).checked = true;
  for (const group of findAll(form, "[data-mode]")) group.hidden = group.dataset.mode !== settings.mode;
  for (const field of fieldsOf(form, settings.mode)) field.value = String(settings[field.name]);
}
