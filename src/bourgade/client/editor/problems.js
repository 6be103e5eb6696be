/** The live check: the list of problems, and their marks on the forms. */

import { icon } from "../js/art/index.js";
import { button, fill, h, redraw } from "../js/dom.js";
import { _, ngettext } from "../js/i18n.js";
import { draft } from "./draft.js";
import { placeName } from "./terms.js";

/** @typedef {import("./draft.js").Problem} Problem */

export class ProblemList {
  /** The verdict again, where it is always in sight. It leads to the list. */
  badge = button("", () => this.element.focus(), { class: "verdict", hidden: true });
  #verdict = h("h2", { "aria-live": "polite" });
  #list = h("ul");
  element = h("section", { class: "panel problems", tabindex: -1 }, this.#verdict, this.#list);

  /**
   * @param {(problem: Problem) => void} toPlace
   * @param {(line: number) => void} toLine
   */
  constructor(toPlace, toLine) {
    this.toPlace = toPlace;
    this.toLine = toLine;
  }

  show() {
    const { problems, failure } = draft.reading;
    const count = problems.filter(({ warning }) => !warning).length;
    const checked = count ? ngettext("{n} mistake", "{n} mistakes", count) : _("Ready to play");
    const unchecked = draft.stalled ? _("Not checked: waiting for the server") : _("Checking…");
    const isKnown = !draft.waiting && Boolean(count || draft.reading.options);
    const verdict = isKnown ? checked : failure && !draft.waiting ? _("Not checked") : unchecked;
    this.element.dataset.mistakes = String(count);
    this.badge.hidden = !count && !draft.stalled && !failure;
    fill(this.badge, icon("ui", "warning"), verdict);
    if (this.#verdict.textContent !== verdict) {
      fill(this.#verdict, icon("ui", isKnown && !count ? "check" : "warning"), verdict);
    }
    const ranked = problems.toSorted((a, b) => Number(a.warning) - Number(b.warning));
    const comfort = _("Your draft is kept. Undo, or change it on the Text page.");
    redraw(this.#list, [ranked, failure], () => [
      failure && h("li", { class: "mistake" }, h("p", {}, failure), h("p", {}, comfort)),
      ranked.map((problem, index) => this.#entry(problem, index)),
    ]);
  }

  /**
   * @param {Problem} problem
   * @param {number} index
   */
  #entry(problem, index) {
    const { area, place, line, warning } = problem;
    const where = draft.document ? placeName(problem.path) : place;
    const key = (/** @type {string} */ role) => ({ "data-key": `problem/${index}/${role}` });
    return h(
      "li",
      { class: warning ? "warning" : "mistake" },
      place && !area && h("small", { class: "muted", title: place }, where),
      h("p", {}, warning && h("em", {}, _("Warning:"), " "), problem.message),
      h("p", { class: "muted" }, problem.fix),
      h(
        "div",
        { class: "row" },
        place &&
          button(
            area ? _("Show {area}", { area }) : _("Show"),
            () => this.toPlace(problem),
            key("place"),
          ),
        line && button(_("Line {number}", { number: line }), () => this.toLine(line), key("line")),
      ),
    );
  }
}

/**
 * The element that shows the value at a path, or else the nearest one around it.
 * @param {Element} root
 * @param {import("./draft.js").Path} path
 */
export function elementAt(root, path) {
  for (let length = path.length; length > 0; length--) {
    const key = CSS.escape(JSON.stringify(path.slice(0, length)));
    const element = root.querySelector(`[data-path="${key}"]`);
    if (element) return element;
  }
  return null;
}

/** @param {Element} root */
export function markFaults(root) {
  for (const element of root.querySelectorAll(".faulty")) element.classList.remove("faulty");
  for (const { path, warning } of draft.reading.problems) {
    if (!warning) elementAt(root, path)?.classList.add("faulty");
  }
}
