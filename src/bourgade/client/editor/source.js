/** The page that shows the file's text, and lets it be typed in. */

import { h } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { draft } from "./draft.js";

const PAUSE_MS = 400;

export class SourcePage {
  element = h("textarea", {
    class: "source",
    spellcheck: "false",
    wrap: "off",
    autocapitalize: "off",
    "aria-label": _("The file's text"),
  });
  #timer = 0;

  constructor() {
    this.element.addEventListener("input", () => {
      draft.hold({ text: this.element.value });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
    });
    this.element.addEventListener("blur", () => this.flush());
  }

  /** Have what was typed checked now. */
  async flush() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    await draft.enter({ text: this.element.value });
  }

  /** What is being typed is newer than the draft, and is left alone. */
  show() {
    if (this.#timer) return;
    if (this.element.value !== draft.text) this.element.value = draft.text;
  }

  /** @param {number} line From 1. */
  point(line) {
    const lines = this.element.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.element.focus();
    this.element.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const height = parseFloat(getComputedStyle(this.element).lineHeight);
    this.element.scrollTo(0, line * height - this.element.clientHeight / 2);
  }
}
