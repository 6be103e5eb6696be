/** Finds the rules that have some words, whatever their accents and capitals. */

import { field, fill, h } from "../js/dom.js";
import { _, ngettext } from "../js/i18n.js";

const MOST_SHOWN = 12;

/** @param {string | null | undefined} text */
const plain = (text) => (text ?? "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function searchBox() {
  const rules = [...document.querySelectorAll("section.rule")].map((rule) => {
    const title = rule.querySelector("h4")?.textContent ?? "";
    return { id: rule.id, title, heading: plain(title), text: plain(rule.textContent) };
  });
  const count = h("small", { class: "muted", role: "status" });
  const found = h("ul", { class: "found" });
  const input = h("input", { type: "search", "data-key": "search", oninput: search });

  function search() {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    const hasAll = (/** @type {string} */ text) => words.every((word) => text.includes(word));
    const matching = words.length ? rules.filter(({ text }) => hasAll(text)) : [];
    matching.sort((a, b) => Number(hasAll(b.heading)) - Number(hasAll(a.heading)));
    fill(count, words.length > 0 && ngettext("{n} rule", "{n} rules", matching.length));
    fill(
      found,
      matching
        .slice(0, MOST_SHOWN)
        .map(({ id, title }) => h("li", {}, h("a", { href: `#${id}` }, title))),
    );
  }

  return h("div", { role: "search" }, field(_("Search the rules"), input), count, found);
}
