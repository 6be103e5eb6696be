/** The controls around the actions: folded lists, the kind of order, and a standing answer. */

import { icon } from "../art/index.js";
import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { ruleLink } from "./explain.js";
import { explains, term } from "./terms.js";

/** @import { Barred, Standing, View } from "../types.js" */

/** Lists that fold away, and stay as the player left them from one decision to the next. */
export class Folds {
  /** @type {Map<string, boolean>} */
  #chosen = new Map();

  /**
   * @param {string} key
   * @param {string} label
   * @param {HTMLElement[]} content
   * @param {boolean} openAtFirst
   */
  draw(key, label, content, openAtFirst) {
    const open = this.#chosen.get(key) ?? openAtFirst;
    const list = h("div", { id: key, class: "action-list", hidden: !open }, content);
    const flip = () => {
      list.hidden = !list.hidden;
      toggle.setAttribute("aria-expanded", String(!list.hidden));
      this.#chosen.set(key, !list.hidden);
    };
    const toggle = button(label, flip, {
      class: "quiet fold",
      "aria-expanded": open,
      "aria-controls": key,
      "data-key": key,
    });
    return [toggle, list];
  }
}

/**
 * @param {string[]} orders
 * @param {string | undefined} chosen
 * @param {View} view
 * @param {(order: string) => void} onPick
 */
export function orderPicker(orders, chosen, { player, seats }, onPick) {
  const buttons = orders.map((order) =>
    button(
      [
        icon("order", order, { seat: player }),
        `${term("order", order).name} × ${seats[player].orders?.[order]}`,
      ],
      () => onPick(order),
      {
        ...explains("order", order),
        "aria-pressed": order === chosen,
        "data-key": `order-${order}`,
      },
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, _("Order to give")),
    h("div", { class: "order-picker" }, buttons),
  );
}

/**
 * Sets a standing answer from the question that it would answer.
 * @param {Standing} answer
 * @param {(message: {type: string} & Record<string, unknown>) => unknown} send
 */
export function standingShortcut({ id, label }, send) {
  const span = (/** @type {string} */ value, /** @type {string} */ text) =>
    button(text, () => send({ type: "standing", id, value }), { "data-key": `stand-${value}` });
  return h(
    "fieldset",
    { class: "stand" },
    h("legend", {}, label),
    h("div", { class: "row" }, span("round", _("This round")), span("always", _("All game"))),
  );
}

/** @param {Barred} barred */
export function barredRow({ label, reason, rule }) {
  return h(
    "p",
    { class: "barred" },
    h("span", {}, h("b", {}, label), h("span", {}, reason)),
    ruleLink(rule),
  );
}
