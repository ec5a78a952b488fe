/** The animations that the server calls for. Its flags combine. */

import { findAll, prefersStillness } from "../../../js/lib/dom.js";

const [DEAL, GATHER, FLIP, CROWN, SWEEP] = [1, 2, 4, 8, 16];

/**
 * @typedef {object} Changes What is new on screen since the last view.
 * @property {HTMLElement[]} dealt
 * @property {HTMLElement[]} turned
 * @property {HTMLElement} swept A copy of the table as it was.
 */

/**
 * @param {HTMLElement} root
 * @param {number} motion
 * @param {Changes} changes
 * @returns {Promise<unknown>} Settles when the screen is still, and at once if nobody is looking.
 */
export function animate(root, motion, { dealt, turned, swept }) {
  if (document.hidden || prefersStillness()) return Promise.resolve();
  /** @type {Animation[]} */
  const running = [];
  /**
   * @param {HTMLElement[]} nodes
   * @param {PropertyIndexedKeyframes} keyframes
   */
  const play = (nodes, keyframes, duration = 380, after = 0) => {
    const stagger = Math.min(70, 450 / nodes.length);
    for (const [index, node] of nodes.entries()) {
      const delay = after + index * stagger;
      running.push(node.animate(keyframes, { duration, delay, easing: "ease-out", fill: "backwards" }));
    }
  };

  if (motion & SWEEP) {
    root.querySelector(".felt")?.append(swept);
    play([swept], { transform: ["none", "translateX(110%) rotate(8deg)"], opacity: [1, 0] });
    running[0].finished.finally(() => swept.remove());
  }
  if (motion & DEAL) {
    const after = motion & SWEEP ? 250 : 0;
    play([...findAll(root, ".prompt"), ...dealt], { transform: ["translateY(-50px) scale(0.8)", "none"], opacity: [0, 1] }, 320, after);
  }
  if (motion & GATHER) play(findAll(root, ".play"), { transform: ["translateY(90px) rotate(-14deg)", "none"], opacity: [0, 1] });
  if (motion & FLIP) play(turned, { transform: ["perspective(500px) rotateY(90deg)", "none"] });
  if (motion & CROWN) play(findAll(root, ".won"), { transform: ["none", "scale(1.16) rotate(-3deg)", "none"] }, 600);

  const hidden = new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  return Promise.race([Promise.allSettled(running.map(({ finished }) => finished)), hidden]);
}
