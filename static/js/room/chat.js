import { hueOf } from "../lib/avatar.js";
import { find, findAll, stamp } from "../lib/dom.js";
import { format } from "../lib/i18n.js";
import { siteUrl } from "../lib/http.js";
import { CAPTIONS, NOTICES } from "./phrases.js";
/** @import { Line } from "./types.js" */

const LINES_KEPT = 200;

export class Chat {
  #log;
  #field;
  #lastSent = "";
  /** @type {Set<number>} Seats that you have muted for yourself. */
  #ignored;
  #storageKey;
  /** Whether the log shows its end. It stops following while someone reads further up. */
  #following = true;

  /**
   * @param {HTMLElement} root
   * @param {(command: object) => boolean} send
   * @param {string} room
   */
  constructor(root, send, room) {
    this.#storageKey = `scribbla-muted-${room}`;
    this.#ignored = new Set(JSON.parse(sessionStorage.getItem(this.#storageKey) ?? "[]"));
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

  /** Puts back a message that was refused or lost, so that it need not be typed again. */
  restore() {
    this.#field.value ||= this.#lastSent;
  }

  /** The room has answered your last message, with itself or with what it did. */
  delivered() {
    this.#lastSent = "";
  }

  /** @param {number} seat */
  ignores(seat) {
    return this.#ignored.has(seat);
  }

  /** @param {number} seat */
  toggleIgnoring(seat) {
    if (!this.#ignored.delete(seat)) this.#ignored.add(seat);
    sessionStorage.setItem(this.#storageKey, JSON.stringify([...this.#ignored]));
    this.#hideIgnored(findAll(this.#log, ".message"));
  }

  /** @param {HTMLElement[]} nodes */
  #hideIgnored(nodes) {
    for (const node of nodes) node.hidden = this.#ignored.has(Number(node.dataset.seat));
    return nodes;
  }

  clear() {
    this.#log.replaceChildren();
    this.#following = true;
  }

  /** @param {Line[]} lines */
  add(lines) {
    this.#log.append(...this.#hideIgnored(lines.map(render)));
    while (this.#log.childElementCount > LINES_KEPT) this.#log.firstElementChild?.remove();
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}

/** @param {Line} line */
function render({ kind, seat, name = "", avatar = 0, text = "" }) {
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
    node.dataset.seat = String(seat);
    node.style.setProperty("--hue", String(hueOf(avatar)));
    find(node, ".name").textContent = name;
    find(node, ".text").textContent = text;
    find(node, ".caption").textContent = CAPTIONS[kind] ?? "";
  }
  return node;
}
