/** The tabs that choose among the panes which share a place. A wide screen needs fewer of them. */

import { button, h } from "../dom.js";

const wide = matchMedia("(width >= 1080px)");

/** The panes that have a place of their own on a wide screen. */
const APART = ["decision", "players"];

export class Tabs {
  element = h("div", { class: "tabs" });

  /** @type {Map<string, {tab: HTMLElement, pane: HTMLElement}>} */
  #tabs = new Map();
  #chosen = "decision";
  onChange = () => {};

  constructor() {
    wide.addEventListener("change", () => this.choose(this.#chosen));
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {HTMLElement} pane
   */
  add(id, label, pane) {
    const tab = button(label, () => this.choose(id), { class: "tab", "data-key": `tab-${id}` });
    this.#tabs.set(id, { tab, pane });
    this.element.append(tab);
    this.choose(this.#chosen);
  }

  /** @param {string} id */
  choose(id) {
    this.#chosen = id;
    const current = wide.matches && APART.includes(id) ? "log" : id;
    for (const [each, { tab, pane }] of this.#tabs) {
      const apart = wide.matches && APART.includes(each);
      tab.hidden = apart;
      pane.hidden = !apart && each !== current;
      tab.setAttribute("aria-pressed", String(each === current));
      if (!pane.hidden) tab.classList.remove("unread");
    }
    this.onChange();
  }

  /**
   * Mark a tab whose pane has something new and is out of sight.
   * @param {string} id
   * @param {boolean} [on]
   */
  flag(id, on = true) {
    const entry = this.#tabs.get(id);
    entry?.tab.classList.toggle("unread", on && Boolean(entry.pane.hidden));
  }

  /** @param {string} id */
  isShown(id) {
    return !this.#tabs.get(id)?.pane.hidden;
  }

  /** @param {string} id */
  reveal(id) {
    if (!this.isShown(id)) this.choose(id);
  }
}
