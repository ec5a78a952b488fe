import { prefersStillness, setText } from "./dom.js";

const DURATION = 700;
const { format } = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });

/**
 * Rolls the number in `element` up to `target`.
 * @param {HTMLElement} element
 * @param {number} target
 * @param {number} [start] By default, the last target.
 */
export function countUp(element, target, start = Number(element.dataset.target ?? target)) {
  if (element.dataset.target === String(target)) return;
  element.dataset.target = String(target);
  if (start >= target || document.hidden || prefersStillness()) return setText(element, format(target));

  const began = performance.now();
  const step = () => {
    if (element.dataset.target !== String(target)) return;
    const progress = Math.min(1, (performance.now() - began) / DURATION);
    setText(element, format(progress < 1 ? Math.round(target - (target - start) * (1 - progress) ** 3) : target));
    if (progress < 1) requestAnimationFrame(step);
  };
  step();
}
