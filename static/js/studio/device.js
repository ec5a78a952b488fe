/** Copies of drawings in this browser's IndexedDB. Each open page has its own, and only appends to it. */

/** @import { Entry } from "../draw/marks.js" */

/**
 * @typedef {object} Label
 * @property {string} player Empty for a visitor whom the server has yet to hear from.
 * @property {string} page
 * @property {string} writer
 * @property {Record<string, number>} seen
 * @property {boolean} saved
 *
 * @typedef {Label & { id: string, touched: number }} Found
 */

const ABANDONED_AFTER = 90 * 24 * 60 * 60 * 1000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`scribbla-studio:${document.body.dataset.root}`);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("labels", { keyPath: "id" });
      opening.result.createObjectStore("ink");
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * @template T
 * @param {(labels: IDBObjectStore, ink: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function transact(act) {
  try {
    const transaction = (await (connection ??= connect())).transaction(["labels", "ink"], "readwrite");
    const request = act(transaction.objectStore("labels"), transaction.objectStore("ink"));
    // Left to itself it would commit a few tasks later, when the tab may be gone.
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = null; // Browsers close it under a page that sleeps.
    throw error;
  }
}

/** @param {string} id */
const inkOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @returns {Promise<Found[]>} */
const allLabels = () => transact((labels) => labels.getAll());

/** @param {string} id */
export function discard(id) {
  return transact((labels, ink) => {
    labels.delete(id);
    return ink.delete(inkOf(id));
  });
}

/** @param {string[]} players With their work goes any that has no player. */
export async function forget(players) {
  const theirs = (await allLabels()).filter(({ player }) => !player || players.includes(player));
  await Promise.all(theirs.map(({ id }) => discard(id)));
}

/**
 * Discards the copies that nobody needs, on the way.
 * @param {string[]} players
 * @returns {Promise<Found[]>} The newest first.
 */
export async function findUnsaved(players) {
  const found = [];
  for (const label of await allLabels()) {
    if (label.saved) await discard(label.id);
    else if (players.includes(label.player)) found.push(label);
    else if (Date.now() - label.touched > ABANDONED_AFTER) await discard(label.id);
  }
  return found.sort((one, other) => other.touched - one.touched);
}

/**
 * @param {string} id
 * @returns {Promise<Entry[]>}
 */
export async function readEntries(id) {
  return (await transact((_, ink) => ink.getAll(inkOf(id)))).flat();
}

export class Copy {
  #id;
  #entries;
  #label;
  #written = 0;

  /**
   * @param {string} id
   * @param {readonly Entry[]} entries A list that only grows.
   * @param {() => Label} label
   */
  constructor(id, entries, label) {
    this.#id = id;
    this.#entries = entries;
    this.#label = label;
  }

  /** @returns {Promise<boolean>} Whether the device has it all. */
  async update() {
    const [id, from, label] = [this.#id, this.#written, this.#label()];
    const added = this.#entries.slice(from);
    this.#written += added.length;
    try {
      const start = await transact((labels, ink) => {
        labels.put({ ...label, id, touched: Date.now() });
        if (from === 0) ink.delete(inkOf(id));
        if (from === 0 || added.length) ink.put(added, [id, from]);
        return ink.getKey([id, 0]);
      });
      if (start) return true;
    } catch {
      this.#written = 0;
      return false;
    }
    // A tab that opened later has taken this one for closed, and discarded its copy.
    this.#written = 0;
    return this.update();
  }
}
