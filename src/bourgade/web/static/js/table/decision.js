/** The decision in front of the player: its buttons, and what a click on the board means. */

import { icon } from "../art/index.js";
import { button, fill, h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { actionFace, arrange, declines, explainAction, lightOf, unitsOf } from "./actions.js";
import { closeChooser, openChooser } from "./chooser.js";
import { cardFace } from "./commons.js";
import { ruleLink } from "./explain.js";
import { arrowKeys, usingKeyboard } from "./keys.js";
import { isGamble } from "./odds.js";
import { explains, term } from "./terms.js";
import { tipOn } from "./tooltip.js";

/** @import { Action, Barred, Doc, View } from "../types.js" */
/** @import { Child } from "../dom.js" */

export class Decision {
  element = h("div", { id: "actions", class: "action-list", onkeydown: arrowKeys });

  /** @type {Doc | null} */
  #doc = null;
  /** The actions that may be taken: all of the view's, unless a lesson narrows them. @type {Action[]} */
  #allowed = [];
  /** The kind of order that a click on the board gives. @type {string | undefined} */
  #order;
  /** @type {number | null} */
  #hinted = null;
  /** @type {Set<string>} */
  #unfolded = new Set();
  #scene;
  #odds;
  #act;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("./odds.js").Odds} odds
   * @param {(action: Action) => void} act
   */
  constructor(scene, odds, act) {
    this.#scene = scene;
    this.#odds = odds;
    this.#act = act;
  }

  /**
   * @param {Doc} doc
   * @param {Action[]} allowed
   */
  offer(doc, allowed) {
    if (doc.n !== this.#doc?.n) {
      closeChooser();
      this.#hinted = null;
      this.#order = undefined;
      this.#unfolded.delete("bluffs");
    }
    this.#doc = doc;
    this.#allowed = allowed;
    this.#draw(doc);
  }

  /**
   * Take the decision away, and show something else in its place.
   * @param {Child} content
   */
  withdraw(content) {
    closeChooser();
    this.#doc = null;
    this.#allowed = [];
    this.#scene.light({}, []);
    fill(this.element, content);
  }

  /** @param {number} id */
  hint(id) {
    const action = this.#allowed.find((each) => each.id === id);
    if (!this.#doc || !action) return;
    this.#hinted = id;
    if (action.verb === "order") this.#order = action.order;
    this.#draw(this.#doc);
    this.element.querySelector("button")?.focus();
    this.#scene.point(action.area);
  }

  /**
   * @param {string} area
   * @returns {Child} What a click there would do, or why it would do nothing.
   */
  preview(area) {
    const barred = this.#doc?.view.unavailable.filter((entry) => entry.area === area) ?? [];
    return [
      this.#onArea(area).map((action) =>
        h("div", { class: "preview" }, h("b", {}, action.label), this.#odds.table(action)),
      ),
      barred.map(({ label, reason, rule }) =>
        h(
          "div",
          { class: "preview" },
          h("b", {}, label),
          h("span", {}, reason, " ", ruleLink(rule)),
        ),
      ),
    ].flat();
  }

  /**
   * @param {string} area
   * @param {Event} event
   */
  clickArea(area, event) {
    return this.#resolve(this.#onArea(area), event, this.#scene.areaElement(area));
  }

  /**
   * @param {number} unit
   * @param {Event} event
   */
  clickUnit(unit, event) {
    const at = this.#doc?.view.units.find(({ id }) => id === unit)?.at ?? "";
    const stack = this.#scene.stackOf(unit);
    const actions = this.#allowed.filter((action) =>
      unitsOf(action).some((id) => stack.includes(id)),
    );
    return this.#resolve(
      [...new Set([...actions, ...this.#onArea(at)])],
      event,
      this.#scene.areaElement(at),
    );
  }

  /** @param {HTMLElement} card One of the cards in the hand. */
  clickCard(card) {
    const actions = this.#allowed.filter((action) => action.card === card.dataset.card);
    if (actions.length)
      openChooser(
        card,
        actions.map((action) => this.#choice(action)),
      );
    return actions.length > 0;
  }

  /** @param {string} area */
  #onArea(area) {
    const actions = this.#allowed.filter((action) => action.area === area);
    const armed = actions.filter(
      (action) => action.verb === "order" && action.order === this.#order,
    );
    return armed.length
      ? [...armed, ...actions.filter((action) => action.verb !== "order")]
      : actions;
  }

  /**
   * One harmless action is taken at once. A mouse has shown the odds of a risky step on its way.
   * @param {Action[]} actions
   * @param {Event} event
   * @param {Element} anchor
   */
  #resolve(actions, event, anchor) {
    const [first] = actions;
    if (!first) return false;
    const byMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    const otherOrder = first.verb === "order" && first.order !== this.#order;
    if (actions.length === 1 && !otherOrder && !first.attack && (byMouse || !isGamble(first)))
      this.#act(first);
    else
      openChooser(
        anchor,
        actions.map((action) => this.#choice(action)),
      );
    return true;
  }

  /** @param {Doc} doc */
  #draw({ view, speech }) {
    const orders = [
      ...new Set(
        this.#allowed.flatMap(({ verb, order }) => (verb === "order" && order ? [order] : [])),
      ),
    ];
    if (!this.#order || !orders.includes(this.#order))
      this.#order = orders.includes("activation") ? "activation" : orders[0];
    const { targets, bluffs, plain, closing } = arrange(view.actions);
    const hinted = this.#allowed.find(({ id }) => id === this.#hinted);
    const buttons = (/** @type {Action[]} */ actions) =>
      actions.map((action) => this.#button(action, view));
    const cards = view.prompt?.id === "council";
    fill(
      this.element,
      hinted &&
        h(
          "div",
          { class: "hint" },
          h("span", { class: "caption" }, _("The bot would play")),
          this.#choice(hinted),
        ),
      speech && h("blockquote", { class: "speech" }, speech),
      orders.length > 1 && this.#orderPicker(orders, view),
      targets.length > 0 &&
        this.#fold(
          "targets",
          ngettext(
            "Click the lit area, or list it",
            "Click a lit area, or list all {n}",
            targets.length,
          ),
          buttons(targets),
          usingKeyboard(),
        ),
      cards
        ? h(
            "div",
            { class: "cards" },
            plain.map((action) => this.#councilCard(action)),
          )
        : buttons(plain),
      bluffs.length > 3
        ? this.#fold(
            "bluffs",
            _("Bluff the captain ({n} ways)", { n: bluffs.length }),
            buttons(bluffs),
          )
        : buttons(bluffs),
      buttons(closing),
      view.unavailable.length > 0 &&
        this.#fold(
          "barred",
          _("Not available ({n})", { n: view.unavailable.length }),
          view.unavailable.map(barredRow),
        ),
    );
    this.#light(view);
  }

  /** @param {View} view */
  #light(view) {
    /** @type {Record<string, string>} */
    const areas = {};
    for (const { area, verb } of view.unavailable)
      if (area && verb === "move") areas[area] = "blocked";
    for (const action of this.#allowed) {
      if (action.area && areas[action.area] !== "attack") areas[action.area] = lightOf(action);
    }
    this.#scene.light(
      areas,
      this.#allowed.filter((action) => !action.area || action.verb === "select").flatMap(unitsOf),
    );
  }

  /**
   * @param {string[]} orders
   * @param {View} view
   */
  #orderPicker(orders, view) {
    const pick = (/** @type {string} */ order) => {
      this.#order = order;
      if (this.#doc) this.#draw(this.#doc);
    };
    const buttons = orders.map((order) =>
      button(
        [
          icon("order", order, { seat: view.player }),
          `${term("order", order).name} × ${view.seats[view.player].orders?.[order]}`,
        ],
        () => pick(order),
        {
          ...explains("order", order),
          "aria-pressed": order === this.#order,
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
   * @param {string} key
   * @param {string} label
   * @param {HTMLElement[]} content
   * @param {boolean} [open]
   */
  #fold(key, label, content, open = false) {
    const list = h(
      "div",
      { id: key, class: "action-list", hidden: !open && !this.#unfolded.has(key) },
      content,
    );
    const flip = () => {
      list.hidden = !list.hidden;
      toggle.setAttribute("aria-expanded", String(!list.hidden));
      if (list.hidden) this.#unfolded.delete(key);
      else this.#unfolded.add(key);
    };
    const toggle = button(label, flip, {
      class: "quiet fold",
      "aria-expanded": !list.hidden,
      "aria-controls": key,
      "data-key": key,
    });
    return [toggle, list];
  }

  /** @param {Action} action */
  #attributes(action) {
    const narrowed = this.#allowed.length < (this.#doc?.view.actions.length ?? 0);
    const allowed = this.#allowed.includes(action);
    return {
      "data-action": action.id,
      "data-verb": action.verb,
      "data-target": action.area,
      "data-taught": narrowed && allowed,
      disabled: !allowed,
    };
  }

  /**
   * A button with the odds in full, for the chooser and the hint.
   * @param {Action} action
   */
  #choice(action) {
    const face = this.#doc && actionFace({ ...action, chances: undefined }, this.#doc.view);
    return button([...(face ?? []), this.#odds.table(action)], () => this.#act(action), {
      class: "action",
      ...this.#attributes(action),
    });
  }

  /**
   * @param {Action} action
   * @param {View} view
   */
  #button(action, view) {
    const explained = isGamble(action) || explainAction(action);
    const element = button(
      [...actionFace(action, view), action.attack && this.#odds.table(action)],
      () => this.#act(action),
      {
        class: declines(action) ? "action declining" : "action",
        ...this.#attributes(action),
        ...(explained && tipOn(() => [this.#odds.table(action), explainAction(action)])),
      },
    );
    for (const type of ["pointerenter", "focus"])
      element.addEventListener(type, () => this.#scene.point(action.area));
    for (const type of ["pointerleave", "blur"])
      element.addEventListener(type, () => this.#scene.point());
    return element;
  }

  /** @param {Action} action */
  #councilCard(action) {
    const card = String(action.card);
    return button(cardFace("council", card), () => this.#act(action), {
      class: "card council-card",
      ...explains("council", card),
      ...this.#attributes(action),
    });
  }
}

/** @param {Barred} barred */
function barredRow({ label, reason, rule }) {
  return h(
    "p",
    { class: "barred" },
    h("span", {}, h("b", {}, label), h("span", {}, reason)),
    ruleLink(rule),
  );
}
