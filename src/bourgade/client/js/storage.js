/** What this browser remembers. Where storage is refused, values last until the page closes. */

/** @typedef {"localStorage" | "sessionStorage"} Shelf The second is for one tab alone. */

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {Shelf} [shelf]
 * @returns {T}
 */
export function recall(key, otherwise, shelf = "localStorage") {
  let text = fallback.get(key) ?? null;
  try {
    text ??= window[shelf].getItem(`bourgade.${key}`);
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Undefined forgets it.
 * @param {Shelf} [shelf]
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value, shelf = "localStorage") {
  const text = JSON.stringify(value);
  fallback.delete(key);
  try {
    if (text === undefined) window[shelf].removeItem(`bourgade.${key}`);
    else window[shelf].setItem(`bourgade.${key}`, text);
    return true;
  } catch {
    if (text !== undefined) fallback.set(key, text);
    return false;
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = [...fallback.keys()];
  try {
    keys.push(...Object.keys(localStorage).map((key) => key.replace(/^bourgade\./, "")));
  } catch {
    // Those of this page are all there is.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

/** A name that no other input or draft has. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
