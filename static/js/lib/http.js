import { find } from "./dom.js";

const PATIENCE = 30_000;

/** @param {string} path From the site's root, which may be a sub-path. */
export function siteUrl(path) {
  return `${document.body.dataset.root}${path}`;
}

/**
 * Like `fetch`, but any failure throws.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/**
 * @param {string} url
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function postJson(url, body = {}) {
  const token = find(document, "[name=csrfmiddlewaretoken]", HTMLInputElement).value;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  return (await request(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * A piece of a page that the server has rendered, and so has escaped.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchFragment(url, options) {
  return document.createRange().createContextualFragment(await (await request(url, options)).text());
}

/** A checkbox in a `data-sends-itself` form takes effect at once, or springs back. */
export function enableBackgroundForms() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.form?.matches("[data-sends-itself]")) return;
    request(target.form.action, { method: "POST", body: new FormData(target.form) }).catch(() => {
      target.checked = !target.checked;
    });
  });
}
