const KONAMI = "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a".toLowerCase().split(" ");
const TAPS = 5;
const TAPS_WITHIN = 2_500;

/**
 * The Konami code, or for phones five quick taps on `spot`.
 * @param {HTMLElement} spot
 * @param {() => void} onFound
 */
export function watchForSecret(spot, onFound) {
  /** @type {string[]} */
  let keys = [];
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Shift") keys = [...keys, key.toLowerCase()].slice(-KONAMI.length);
    if (KONAMI.every((wanted, index) => wanted === keys[index])) onFound();
  });

  /** @type {number[]} */
  let taps = [];
  spot.addEventListener("click", ({ timeStamp }) => {
    taps = [...taps.filter((at) => timeStamp - at < TAPS_WITHIN), timeStamp];
    if (taps.length === TAPS) onFound();
  });
}
