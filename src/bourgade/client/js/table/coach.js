/** The panel through which a lesson talks to the player, and its hold on the actions. */

import { toast } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { ruleLink } from "./explain.js";

/** @import { Frame } from "../types.js" */

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string | string[]} text
 * @property {number} [step]
 * @property {number} [steps]
 * @property {string} [rule]
 * @property {number[]} [script] The steps to take, up to the next page.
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

  #dismissed = recall(`dismissed.${location.pathname}`, false);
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
   * @param {import("../plans/types.js").Offer | null} offer
   * @returns {number[] | null} The one gesture that the lesson allows, or null if it has no wish.
   */
  guide({ doc: { view, layout }, log }, offer) {
    const advice = this.#dismissed ? null : this.#lesson.advise({ view, log, layout });
    this.element.hidden = !advice;
    for (const part of this.#scene.element.querySelectorAll("[data-part]")) {
      part.classList.toggle("pointed-out", part.getAttribute("data-part") === advice?.point);
    }
    if (!advice) return null;
    const said = JSON.stringify([advice, Boolean(advice.next)]);
    if (said !== this.#said) this.#draw(advice, view.phase === "over");
    this.#said = said;
    if (advice.next) return [];
    const { script } = advice;
    if (!script || !offer) return null;
    const gestures = [
      ...offer.stacks.flatMap(({ plans }) => plans),
      ...offer.repeats,
      offer.ending,
    ];
    const fitting = gestures.flatMap((gesture) =>
      gesture?.steps.every((step, index) => step === script[index]) ? [gesture.steps] : [],
    );
    return fitting.sort((a, b) => b.length - a.length)[0] ?? script.slice(0, 1);
  }

  /** The hint, while the lesson has its own wish. */
  remind() {
    const wanted = this.#scene.controls.querySelector("[data-key=coach-next], [data-taught]");
    if (!(wanted instanceof HTMLElement)) return;
    this.#scene.tabs.reveal("decision");
    wanted.focus();
    const label = (wanted.querySelector(".label, .card-name") ?? wanted).textContent ?? "";
    toast(_("The lesson goes on with: {label}", { label }));
  }

  /**
   * @param {Advice} advice
   * @param {boolean} over
   */
  #draw({ title, text, step, steps, rule, area, next, done }, over) {
    const then = (/** @type {() => unknown} */ change) => () => {
      change();
      this.#onChange();
    };
    const dismiss = then(() =>
      remember(`dismissed.${location.pathname}`, (this.#dismissed = true)),
    );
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
          !over && button(_("Keep playing"), dismiss, { "data-key": "coach-done" }),
        ),
    );
    this.element.closest(".pane")?.scrollTo(0, 0);
    this.element.querySelector("button")?.scrollIntoView({ block: "nearest" });
    if (area) this.#scene.bringTo(area);
  }
}
