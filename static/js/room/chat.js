import { find, stamp } from "../lib/dom.js";
import { format } from "../lib/i18n.js";
import { siteUrl } from "../lib/http.js";
import { CAPTIONS, NOTICES } from "./phrases.js";
/** @import { Line } from "./types.js" */

const LINES_KEPT = 200;

export class Chat {
  #log;
  #field;
  #lastSent = "";
  /** Whether the log shows its end. It stops following while someone reads further up. */
  #following = true;

  /**
   * @param {HTMLElement} root
   * @param {(command: object) => boolean} send
   */
  constructor(root, send) {
    this.#log = find(root, "[role=log]");
    this.#field = find(root, "input", HTMLInputElement);
    this.#field.addEventListener("keydown", (event) => {
      // Enter belongs to the input method while it composes. Safari shows that only by the code.
      if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
    });
    find(root, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      if (text && send({ t: "say", text })) {
        this.#lastSent = text;
        this.#field.value = "";
        this.#following = true;
      }
    });
    // Keeps the focus, and so a phone's keyboard, on the field.
    find(root, "button").addEventListener("mousedown", (event) => event.preventDefault());
    this.#log.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#log;
      this.#following = scrollHeight - scrollTop - clientHeight < 40;
    });
    new ResizeObserver(() => (this.#log.scrollTop = this.#log.scrollHeight)).observe(this.#log);
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#field.placeholder = prompt;
  }

  /** Puts a refused message back, so that it need not be typed again. */
  restore() {
    this.#field.value ||= this.#lastSent;
  }

  clear() {
    this.#log.replaceChildren();
    this.#following = true;
  }

  /** @param {Line[]} lines */
  add(lines) {
    this.#lastSent = lines.some(({ text }) => text === this.#lastSent) ? "" : this.#lastSent;
    this.#log.append(...lines.map(render));
    while (this.#log.childElementCount > LINES_KEPT) this.#log.firstElementChild?.remove();
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}

/** @param {Line} line */
function render({ kind, name = "", avatar = 0, text = "" }) {
  const notice = NOTICES[kind];
  const node = stamp(notice ? "chat-notice" : "chat-message");
  node.dataset.kind = kind;
  if (notice) {
    node.textContent = format(notice, { name, text });
    if (kind === "saved") {
      const link = stamp("saved-link");
      link.setAttribute("href", siteUrl(`gallery/${text}/`));
      node.append(" ", link);
    }
  } else {
    node.style.setProperty("--hue", String(avatar % 360));
    find(node, ".name").textContent = name;
    find(node, ".text").textContent = text;
    find(node, ".caption").textContent = CAPTIONS[kind] ?? "";
  }
  return node;
}
