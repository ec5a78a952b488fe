/** Applies the changes that games/live/socket/patches.py finds. */

/**
 * Returns the new value, and leaves the old one as it was.
 * @param {any} value
 * @param {any[]} changes
 * @returns {any}
 */
export function patched(value, changes = []) {
  return changes.reduce((result, [path, ...change]) => changed(result, path, change), value);
}

/**
 * @param {any} value
 * @param {(string | number)[]} path
 * @param {any[]} change
 * @returns {any}
 */
function changed(value, [key, ...rest], change) {
  if (key === undefined) {
    const [start, count, items] = change;
    return items ? [...value.slice(0, start), ...items, ...value.slice(start + count)] : change[0];
  }
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (rest.length + change.length === 0) delete copy[key];
  else copy[key] = changed(value[key], rest, change);
  return copy;
}
