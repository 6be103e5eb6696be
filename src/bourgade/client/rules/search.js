/** The rules page's search box, which lists every rule that fits, the best first. */

import { field, fill, h } from "../js/dom.js";
import { _, ngettext } from "../js/i18n.js";
import { indexed, matcher } from "./matching.js";

export function searchBox() {
  const rules = [...document.querySelectorAll("section.rule")].map((rule) => {
    const title = rule.querySelector("h4")?.textContent ?? "";
    return { id: rule.id, title, heading: indexed(title), text: indexed(rule.textContent ?? "") };
  });
  const count = h("small", { class: "muted", role: "status" });
  const found = h("ul", { class: "found" });
  const input = h("input", { type: "search", "data-key": "search", oninput: search });

  function search() {
    const fit = matcher(input.value);
    const matching = rules
      .map((rule) => ({ ...rule, rank: fit(rule.text) + 2 * fit(rule.heading) }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank);
    const told = matching.length
      ? ngettext("{n} rule", "{n} rules", matching.length)
      : _("No rule has these words.");
    fill(count, input.value.trim() !== "" && told);
    fill(
      found,
      matching.map(({ id, title }) => h("li", {}, h("a", { href: `#${id}` }, title))),
    );
  }

  return h("div", { role: "search" }, field(_("Search the rules"), input), count, found);
}
