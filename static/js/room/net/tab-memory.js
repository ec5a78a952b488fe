/** What a tab keeps through a reload. It belongs to one seat in one room. */
export class TabMemory {
  #prefix;

  /**
   * @param {string} room
   * @param {number} seat
   */
  constructor(room, seat) {
    this.#prefix = `scribbla ${room} ${seat}`;
  }

  /**
   * Returns what was kept under `name`, and from now on keeps what `current` gives.
   * @template T
   * @param {string} name
   * @param {() => T} current
   * @param {AbortSignal} [signal]
   * @returns {T | undefined}
   */
  follow(name, current, signal) {
    const key = `${this.#prefix} ${name}`;
    const keep = () => sessionStorage.setItem(key, JSON.stringify(current()));
    addEventListener("pagehide", keep, { signal });
    // A phone may drop a hidden tab with no further word.
    document.addEventListener("visibilitychange", () => (document.hidden ? keep() : sessionStorage.removeItem(key)), { signal });
    const kept = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return kept === null ? undefined : JSON.parse(kept);
  }
}
