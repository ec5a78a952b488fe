/**
 * Copies a field's text. Plain http has no `navigator.clipboard`, but has the old command.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it worked. If not, the text is left selected.
 */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
