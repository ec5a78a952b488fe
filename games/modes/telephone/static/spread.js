/** The open album: its latest entry beside the one before, and at its end how it all came out. */

import { showAvatar } from "../../../js/lib/avatar.js";
import { find, setText } from "../../../js/lib/dom.js";
import { format, gettext } from "../../../js/lib/i18n.js";
import { Leaf } from "./leaf.js";
/** @import { Ink } from "../../../js/room/net/ink.js" */
/** @import { EntryView, PageView, TelephoneSettings } from "./wire.js" */

const FRAME_TIME = 330;

export class Spread {
  /** @type {Map<number, Leaf>} By entry. */
  #leaves = new Map();
  #root;
  #ink;
  #frame = 0;
  #flipping = setInterval(() => this.#flip(), FRAME_TIME);

  /**
   * @param {HTMLElement} root
   * @param {Ink} ink
   */
  constructor(root, ink) {
    this.#root = root;
    this.#ink = ink;
  }

  /**
   * @param {PageView | null} page
   * @param {TelephoneSettings["variant"]} variant
   * @param {boolean} isNew Whether the page has just been turned.
   */
  show(page, variant, isNew) {
    const entries = page ? onStage(page, variant) : [];
    for (const [id, leaf] of this.#leaves) {
      if (!entries.some((entry) => entry.id === id) && this.#leaves.delete(id)) leaf.dispose();
    }
    this.#root.hidden = !page;
    if (!page) return;

    const [cover, holder] = [find(this.#root, ".album-cover"), find(this.#root, ".leaves")];
    find(this.#root, ".withheld").hidden = page.kind !== "entry" || page.latest !== null;
    cover.hidden = page.kind !== "cover";
    showAvatar(cover, page.avatar);
    setText(find(cover, "p"), albumName(page));
    this.#root.dataset.layout = variant === "corpse" ? "stack" : variant === "flipbook" && page.kind === "recap" ? "loop" : "pair";
    this.#root.dataset.kind = page.kind;

    entries.forEach((entry, place) => {
      const leaf = this.#leaves.get(entry.id) ?? new Leaf(entry, this.#ink.log(entry.canvas));
      this.#leaves.set(entry.id, leaf);
      if (holder.children[place] !== leaf.element) holder.insertBefore(leaf.element, holder.children[place] ?? null);
      const comparing = page.kind === "recap" && this.#root.dataset.layout === "pair";
      const when = comparing ? [gettext("How it began"), gettext("How it ended")][place] : "";
      leaf.label(entry.avatar, page.kind === "recap" || variant === "corpse" ? entry.name : caption(entry, page), when);
      if (isNew && page.kind === "entry" && entry === entries.at(-1)) leaf.replay();
      else if (isNew) leaf.finish();
    });
    if (isNew) this.#flip();
  }

  dispose() {
    clearInterval(this.#flipping);
    for (const leaf of this.#leaves.values()) leaf.dispose();
  }

  #flip() {
    const frames = [...find(this.#root, ".leaves").children];
    this.#frame = (this.#frame + 1) % Math.max(1, frames.length);
    if (this.#root.dataset.layout !== "loop") return;
    frames.forEach((frame, place) => frame.classList.toggle("showing", place === this.#frame));
  }
}

/** @param {{ album: number, name: string }} album Its owner may have been banned. */
export function albumName(album) {
  return format(album.name ? gettext("%(name)s's album") : gettext("Album %(album)s"), album);
}

/**
 * @param {EntryView} entry
 * @param {PageView} page
 */
export function caption(entry, { entries }) {
  if (entry.canvas) return format(gettext("%(name)s drew"), entry);
  return format(entry === entries[0] ? gettext("%(name)s wrote") : gettext("%(name)s saw"), entry);
}

/**
 * @param {PageView} page
 * @param {TelephoneSettings["variant"]} variant
 */
function onStage({ kind, entries }, variant) {
  if (variant === "corpse" || (variant === "flipbook" && kind === "recap")) return entries;
  return kind === "recap" ? entries.filter((_, place) => place === 0 || place === entries.length - 1) : entries.slice(-2);
}
