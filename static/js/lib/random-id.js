/** From 1 up, within 32 bits. Plain http has no `crypto.randomUUID`. */
export function randomId() {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}
