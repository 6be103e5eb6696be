/** The decision in front of the player: its buttons, and what a click on the board means. */

import { button, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import {
  actionFace,
  arrange,
  declines,
  explainAction,
  lightOf,
  unitsOf,
  withDestination,
} from "./actions.js";
import { closeChooser, openChooser } from "./chooser.js";
import { cardFace } from "./commons.js";
import { ruleLink } from "./explain.js";
import { arrowKeys, usingKeyboard } from "./keys.js";
import { isGamble } from "./odds.js";
import { barredRow, Folds, orderPicker, standingShortcut } from "./options.js";
import { explains, term } from "./terms.js";
import { tipOn } from "./tooltip.js";

/** @import { Action, Doc, View } from "../types.js" */
/** @import { Child } from "../dom.js" */

const FEW_BARRED = 4;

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
  #folds = new Folds();
  #scene;
  #odds;
  #act;
  #send;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("./odds.js").Odds} odds
   * @param {(action: Action) => void} act
   * @param {(message: object) => unknown} send
   */
  constructor(scene, odds, act, send) {
    this.#send = send;
    this.#scene = scene;
    this.#odds = odds;
    this.#act = act;
  }

  /**
   * @param {Doc} doc
   * @param {Action[]} allowed
   */
  offer(doc, allowed) {
    const same = doc.n === this.#doc?.n && doc.view === this.#doc.view && doc.you === this.#doc.you;
    if (same && String(allowed.map(({ id }) => id)) === String(this.#allowed.map(({ id }) => id)))
      return;
    if (doc.n !== this.#doc?.n) {
      closeChooser();
      this.#hinted = null;
      this.#order = undefined;
      this.element.closest(".pane")?.scrollTo(0, 0);
    }
    this.#doc = doc;
    this.#allowed = withDestination(allowed, doc.view);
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

  /** @param {HTMLElement} element A card in the hand, or an empty slot of the hold. */
  clickPiece(element) {
    const { card, wants } = element.dataset;
    const actions = this.#allowed.filter((action) =>
      card ? action.card === card : action.into === wants,
    );
    actions.sort((a, b) => Number(isGamble(a)) - Number(isGamble(b)));
    if (actions.length)
      openChooser(
        element,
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
  #draw(doc) {
    const { view, speech, you } = doc;
    const orders = [
      ...new Set(
        this.#allowed.flatMap(({ verb, order }) => (verb === "order" && order ? [order] : [])),
      ),
    ];
    if (!this.#order || !orders.includes(this.#order))
      this.#order = orders.includes("activation") ? "activation" : orders[0];
    const pickOrder = (/** @type {string} */ order) => {
      this.#order = order;
      this.#draw(doc);
    };
    const { targets, bluffs, plain, closing } = arrange(view.actions);
    const narrowed = this.#narrowed();
    const hinted = this.#allowed.find(({ id }) => id === this.#hinted);
    const standing =
      !narrowed && you.standing.find(({ id, value }) => id === view.prompt?.id && value === "off");
    const buttons = (/** @type {Action[]} */ actions) =>
      actions.map((action) => this.#button(action, view));
    const barred = view.unavailable.map(barredRow);
    const folds = this.#folds;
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
      orders.length > 1 && orderPicker(orders, this.#order, view, pickOrder),
      targets.length > 0 &&
        folds.draw(
          "targets",
          _("Click a lit area, or list all {n}", { n: targets.length }),
          buttons(targets),
          usingKeyboard(),
        ),
      view.prompt?.id === "council"
        ? h(
            "div",
            { class: "cards" },
            plain.map((action) => this.#councilCard(action)),
          )
        : buttons(plain),
      bluffs.length > 0 &&
        folds.draw(
          "bluffs",
          _("Bluff the captain ({n} ways)", { n: bluffs.length }),
          buttons(bluffs),
          narrowed,
        ),
      buttons(closing),
      standing && standingShortcut(standing, this.#send),
      barred.length > 0 &&
        folds.draw(
          "barred",
          _("Not available ({n})", { n: barred.length }),
          barred,
          !narrowed && barred.length <= FEW_BARRED,
        ),
    );
    this.#light(view);
  }

  #narrowed() {
    return this.#allowed.length < (this.#doc?.view.actions.length ?? 0);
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

  /** @param {Action} action */
  #attributes(action) {
    const allowed = this.#allowed.some(({ id }) => id === action.id);
    return {
      "data-key": `action-${action.id}`,
      "data-action": action.id,
      "data-verb": action.verb,
      "data-target": action.area,
      "data-taught": this.#narrowed() && allowed,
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
    return button(
      [...cardFace("council", card), h("small", {}, term("council", card).text)],
      () => this.#act(action),
      { class: "card council-card", ...explains("council", card), ...this.#attributes(action) },
    );
  }
}
