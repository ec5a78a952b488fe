/** Forms whose fields are named as the settings that they stand for. */

import { find, findAll } from "../lib/dom.js";
/** @import { View } from "./types.js" */

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/** @param {HTMLElement} group */
function fieldsOf(group) {
  return /** @type {HTMLInputElement[]} */ (findAll(group, "[name]"));
}

/**
 * A checkbox is a boolean, unless it has `data-list`: then the ticked values make a list.
 * @param {HTMLElement} group
 */
export function readFields(group) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const { name, type, value, checked, dataset } of fieldsOf(group)) {
    if ("list" in dataset) values[name] = [...(values[name] ?? []), ...(checked ? [value] : [])];
    else if (type === "checkbox") values[name] = checked;
    else values[name] = "number" in dataset ? Number(value) : value;
  }
  return values;
}

/**
 * @param {HTMLElement} group
 * @param {Record<string, any>} values
 */
export function showFields(group, values) {
  // Only on a change, or another player's move would reset a menu that the host has open.
  if (shown.get(group) === JSON.stringify(values)) return;
  shown.set(group, JSON.stringify(values));
  for (const field of fieldsOf(group)) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = "list" in field.dataset ? value.includes(field.value) : value;
    else field.value = String(value);
  }
  // The host's own lists and packs are on nobody else's page, so these get a placeholder.
  for (const placeholder of findAll(group, "[data-unlisted]")) {
    const name = placeholder.dataset.unlisted ?? "";
    const listed = findAll(group, `input[name=${name}], [name=${name}] option:not([data-unlisted])`);
    const unlisted = [values[name]].flat().find((key) => !listed.some((item) => item.getAttribute("value") === key));
    placeholder.hidden = unlisted === undefined;
    if (placeholder instanceof HTMLOptionElement && unlisted) Object.assign(placeholder, { value: unlisted, selected: true });
  }
}

/** @param {HTMLFormElement} form */
export function readSettings(form) {
  const mode = find(form, "[name=mode]:checked", HTMLInputElement).value;
  const group = find(form, `[data-mode=${mode}]`);
  // A mode that has not been shown yet starts from the server's defaults.
  return shown.has(group) ? { mode, ...readFields(group) } : { mode };
}

/**
 * @param {HTMLFormElement} form
 * @param {View["settings"]} settings
 */
export function showSettings(form, settings) {
  find(form, `[name=mode][value=${settings.mode}]`, HTMLInputElement).checked = true;
  for (const group of findAll(form, "[data-mode]")) {
    group.hidden = group.dataset.mode !== settings.mode;
    if (!group.hidden) showFields(group, settings);
  }
}
