/** The server's time, kept with the monotonic clock. The device's date is never read. */
export class ServerClock {
  #offset = -Infinity;

  /** Call this on each new connection: a restarted room's clock has stood still. */
  reset() {
    this.#offset = -Infinity;
  }

  /**
   * A reading can only arrive late, so the highest offset is the truest.
   * @param {number} serverTime
   */
  sample(serverTime) {
    this.#offset = Math.max(this.#offset, serverTime - performance.now());
  }

  now() {
    return performance.now() + this.#offset;
  }
}
