/** Django's JavaScript catalog, as a module. */

/**
 * @typedef {object} Catalog
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */

/** @type {Catalog} */
const catalog = Reflect.get(globalThis, "django");

export const { gettext, ngettext } = catalog;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/**
 * Fills in `%(name)s` blanks. Right-to-left values are isolated, or they would reorder the sentence.
 * @param {string} sentence
 * @param {Record<string, any>} values
 */
export function format(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = String(values[name]);
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/** @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}
