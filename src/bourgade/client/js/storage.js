/** What this browser remembers. Where storage is refused, values last until the page closes. */

/** @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  let text = fallback.get(key) ?? null;
  try {
    text ??= localStorage.getItem(`bourgade.${key}`);
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`bourgade.${key}`, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}
