/** The studio's calls. Each says whose work it carries, since the session can change under a tab. */

import { postJson, request } from "../lib/http.js";
/** @import { Timed } from "../draw/marks.js" */

/**
 * @typedef {object} Draft See gallery/models/studio.py.
 * @property {string} page
 * @property {string} writer
 * @property {number} step
 * @property {Record<string, number>} received
 * @property {{ marks: Timed[] }} drawing
 * @property {{ marks: Timed[] }} cleared
 */

// The fullest page, on a slow link.
const LOADING_PATIENCE = 180_000;

export class Refusal extends Error {
  /**
   * @param {"conflict" | "outdated" | "quota" | "logged_out" | "guest_lost" | "someone_else" | "deleted"} reason
   * @param {string} [message] For the player.
   */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

export class Server {
  /** Empty for a new visitor, whom the first post makes a guest. */
  player = "";
  /** @type {Promise<unknown>} */
  #lastPost = Promise.resolve();

  /**
   * @param {string} [have] A version that need not be sent again.
   * @returns {Promise<Draft & { former_guests: string[], has_account: boolean }>}
   */
  async load(have) {
    const patience = have ? {} : { signal: AbortSignal.timeout(LOADING_PATIENCE) };
    const response = await request(have ? `draft/?have=${have}` : "draft/", { headers: this.#headers, ...patience });
    return this.#read(await response.json());
  }

  /**
   * @param {string} url
   * @param {object} [body]
   */
  async post(url, body) {
    const send = async () => this.#read(await postJson(url, body, this.#headers));
    // A new visitor's posts take turns, or each would make a guest of its own.
    return this.player ? send() : (this.#lastPost = this.#lastPost.then(send, send));
  }

  get #headers() {
    return { "X-Player": this.player };
  }

  /** @param {any} answer */
  #read(answer) {
    if (answer.refused) throw new Refusal(answer.refused, answer.message);
    this.player = answer.player;
    return answer;
  }
}
