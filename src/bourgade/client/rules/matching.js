/** Compares a query with a text word by word, in English or French. */

// Words that a query may hold and a rule need not, elided ones included.
const LITTLE = new Set(
  `a an the of to in on at for with and or is are do does i my can how what when s
  le la les l un une des de du d au aux en dans sur pour avec et ou est je j qu n c comment`.split(
    /\s+/,
  ),
);

/** @type {Record<string, string>} */
const IRREGULAR = { wolves: "wolf", oxen: "ox", dice: "die", built: "build", shot: "shoot" };

/**
 * The words of a text, without capitals, accents, ligatures or apostrophes.
 * @param {string} text
 */
function wordsOf(text) {
  // Without its accent, a French die would be the little word "de".
  const lower = text.toLowerCase().replace(/(^|\P{L})dés?(?!\p{L})/gu, "$1die");
  const plain = lower.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.replaceAll("œ", "oe").replaceAll("æ", "ae").match(/[\p{L}\d]+/gu) ?? [];
}

/**
 * What the singular and plural of a word, and the commonest forms of a verb, have in common.
 * @param {string} word
 */
function stem(word) {
  const singular = (Object.hasOwn(IRREGULAR, word) ? IRREGULAR[word] : word)
    .replace(/(..)men$/, "$1man")
    .replace(/(..[^e])aux$/, "$1al")
    .replace(/(..)ies$/, "$1y")
    .replace(/(..[^s])[sx]$/, "$1");
  return singular.replace(/(.{3})(ing|ed|er|ee|e)$/, "$1").replace(/(.{4})(ir|it)$/, "$1i");
}

/**
 * A text made ready to be searched. Each word follows a space, so that it is found by its start.
 * @param {string} text
 */
export function indexed(text) {
  const words = wordsOf(text);
  const spaced = (/** @type {string[]} */ list) => ` ${list.join(" ")} `;
  return { words: spaced(words), stems: spaced(telling(words).map(stem)) };
}

/**
 * Without the little words, unless there are no others.
 * @param {string[]} words
 */
function telling(words) {
  const kept = words.filter((word) => !LITTLE.has(word));
  return kept.length ? kept : words;
}

/**
 * Gives how well a text fits a query: 2 if it has the words side by side, 1 if it has them all,
 * and otherwise 0. Words in quotation marks must be side by side.
 * @param {string} query
 */
export function matcher(query) {
  const words = telling(wordsOf(query));
  const phrases = [...query.matchAll(/["“«]([^"”»]+)["”»]/g)].map((found) => indexed(found[1]));
  const whole = indexed(query).stems;
  // A word may be half typed, but a rule's number is whole: C1 is not C12.
  const start = (/** @type {string} */ word) => ` ${word}${/\d$/.test(word) ? " " : ""}`;
  return (/** @type {ReturnType<typeof indexed>} */ text) => {
    const has = (/** @type {string} */ word) =>
      text.words.includes(start(word)) || text.stems.includes(` ${stem(word)} `);
    if (!words.length || !words.every(has)) return 0;
    if (!phrases.every(({ stems }) => text.stems.includes(stems))) return 0;
    return text.stems.includes(whole) ? 2 : 1;
  };
}
