/** The panel through which a lesson talks to the player, and its hold on the actions. */

import { button, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { ruleLink } from "./explain.js";

/** @import { Action, Frame } from "../types.js" */

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string | string[]} text
 * @property {number} [step]
 * @property {number} [steps]
 * @property {string} [rule]
 * @property {(action: any) => boolean} [allow] Narrows the actions on offer.
 * @property {string} [point] The part of the page to outline.
 * @property {string} [area] The area to bring into sight.
 * @property {() => void} [next] Holds the actions back until the player has read on.
 * @property {boolean} [done]
 */

export class CoachPanel {
  element = h("aside", {
    class: "coach",
    "aria-label": _("Lesson"),
    "aria-live": "polite",
    hidden: true,
  });

  #dismissed = false;
  #said = "";
  #lesson;
  #scene;
  #onChange;

  /**
   * @param {{advise: (state: any) => Advice | null}} lesson
   * @param {import("./scene.js").Scene} scene
   * @param {() => void} onChange
   */
  constructor(lesson, scene, onChange) {
    this.#lesson = lesson;
    this.#scene = scene;
    this.#onChange = onChange;
  }

  /**
   * Show the advice for this position.
   * @param {Frame} frame
   * @returns {Action[] | null} The actions that the lesson allows, or null if it has no wish.
   */
  guide({ doc: { view, layout }, log }) {
    const advice = this.#dismissed ? null : this.#lesson.advise({ view, log, layout });
    this.element.hidden = !advice;
    for (const part of this.#scene.element.querySelectorAll("[data-part]")) {
      part.classList.toggle("pointed-out", part.getAttribute("data-part") === advice?.point);
    }
    if (!advice) return null;
    const said = JSON.stringify([advice, Boolean(advice.next)]);
    if (said !== this.#said) this.#draw(advice);
    this.#said = said;
    if (advice.next) return [];
    const allowed = advice.allow ? view.actions.filter(advice.allow) : [];
    return allowed.length ? allowed : null;
  }

  /** @param {Advice} advice */
  #draw({ title, text, step, steps, rule, area, next, done }) {
    const then = (/** @type {() => unknown} */ change) => () => {
      change();
      this.#onChange();
    };
    const dismiss = then(() => (this.#dismissed = true));
    fill(
      this.element,
      h(
        "div",
        { class: "coach-head" },
        h("h2", {}, title),
        ruleLink(rule),
        step && steps ? h("small", {}, `${step}/${steps}`) : null,
      ),
      [text].flat().map((paragraph) => h("p", {}, paragraph)),
      next && button(_("Next"), then(next), { class: "primary", "data-key": "coach-next" }),
      done &&
        h(
          "div",
          { class: "row" },
          h("a", { class: "button primary", href: "/" }, _("Play a real game")),
          button(_("Keep playing"), dismiss, { "data-key": "coach-done" }),
        ),
    );
    this.element.closest(".pane")?.scrollTo(0, 0);
    if (area) this.#scene.bringTo(area);
  }
}
