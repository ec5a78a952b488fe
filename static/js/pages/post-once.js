/** Every page. A form that is on its way ignores more taps, unless it has stalled. */

const PATIENCE = 8000;

/** @type {Map<HTMLFormElement, number>} */
const waiting = new Map();

/** @param {HTMLFormElement} form */
function release(form) {
  clearTimeout(waiting.get(form));
  waiting.delete(form);
  form.classList.remove("posting");
}

// On the window, so that a script which sends a form itself has had its turn.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (waiting.has(form)) {
    event.preventDefault();
  } else {
    form.classList.add("posting");
    waiting.set(form, setTimeout(release, PATIENCE, form));
  }
});

// Back can bring a page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const form of waiting.keys()) release(form);
});
