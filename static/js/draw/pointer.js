/** Turns mouse, touch and stylus into one gesture at a time, and ignores a resting hand. */

/** @import { Editor } from "./editor.js" */

// In CSS pixels. A thumb pressed flat is about 80.
const PALM_WIDTH = 90;
const TOUCH_SLOP = 3;
// A touch that has not moved for this long is resting. Another may take over, and it leaves no dot.
const RESTING_AFTER = 500;
const STYLUS_NEARBY_FOR = 1_500;

/**
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function followPointer(editor, signal) {
  const { canvasView } = editor;
  /** @type {{ down: PointerEvent, drawing: boolean } | null} */
  let active = null;
  let stylusSeenAt = -Infinity;

  /**
   * @param {keyof HTMLElementEventMap} type
   * @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) => {
    const listener = (/** @type {Event} */ raw) => {
      const event = /** @type {PointerEvent} */ (raw);
      if (event.pointerType === "pen") stylusSeenAt = event.timeStamp;
      if (editor.enabled) handle(event);
      else active = null;
    };
    canvasView.canvas.addEventListener(type, listener, { signal });
  };

  const isHand = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "touch" &&
    (Math.max(event.width, event.height) > PALM_WIDTH ||
      event.timeStamp - stylusSeenAt < STYLUS_NEARBY_FOR);

  const isResting = (/** @type {PointerEvent} */ now) =>
    active?.drawing === false && now.timeStamp - active.down.timeStamp > RESTING_AFTER;

  const begin = () => {
    if (!active) return;
    active.drawing = true;
    editor.begin(canvasView.pointAt(active.down));
  };

  on("pointerdown", (event) => {
    if (event.button !== 0 || isHand(event)) return;
    const sameKind = event.pointerType === active?.down.pointerType;
    const takesOver = event.pointerType !== "touch" || isResting(event) || (sameKind && event.isPrimary);
    if (active && !takesOver) return;
    editor.end();
    active = { down: event, drawing: false };
    canvasView.canvas.setPointerCapture(event.pointerId);
    // A touch has yet to show that it is a finger, by moving or by lifting soon.
    if (event.pointerType !== "touch") begin();
  });

  on("pointermove", (event) => {
    if (event.pointerId !== active?.down.pointerId) return;
    if (!active.drawing) {
      const { clientX, clientY } = active.down;
      if (isHand(event)) active = null;
      if (!active || Math.hypot(event.clientX - clientX, event.clientY - clientY) < TOUCH_SLOP) return;
      begin();
    }
    // Plain http has no coalesced events.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) editor.move(canvasView.pointAt(sample));
  });

  on("pointerup", (event) => {
    if (event.pointerId !== active?.down.pointerId) return;
    if (!active.drawing && !isResting(event) && !isHand(event)) begin();
    editor.end();
    active = null;
  });

  on("pointercancel", (event) => {
    if (event.pointerId !== active?.down.pointerId) return;
    editor.end();
    active = null;
  });

  on("contextmenu", (event) => event.preventDefault());
  // Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap to stop it.
  on("touchmove", (event) => event.cancelable && event.preventDefault());
}
