/**
 * Of several with one name this gives the last, which is the one that Django reads.
 * @param {string} name
 */
export function readCookie(name) {
  const pair = document.cookie.split("; ").findLast((each) => each.startsWith(`${name}=`));
  return pair?.slice(name.length + 1);
}
