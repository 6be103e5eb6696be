/** The two trays in which an attack is put together by tapping. */

import { die, icon } from "../js/art/index.js";
import { button, field, h, select } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { OPTIONS } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("./setup.js").Choices} Choices */
/** @typedef {"attack" | "defence"} Role */

const ROLE_OPTIONS = { attack: ["ranged", "gigantic", "charging", "sure_blow"], defence: ["wall", "stakes"] };

/**
 * @param {Role} role
 * @param {Setup} setup Changed in place.
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function tray(role, setup, choices, changed) {
  const { dice, units, granted } = setup[role];

  /**
   * @param {import("./setup.js").Counts} counts
   * @param {string} id
   * @param {number} step
   */
  function count(counts, id, step) {
    counts[id] = Math.min(choices.max_dice, (counts[id] ?? 0) + step);
    if (counts[id] <= 0) delete counts[id];
    changed();
  }

  /** @param {string} colour */
  function dieStepper(colour) {
    const args = { colour: choices.dice[colour], count: dice[colour] ?? 0 };
    return h(
      "div",
      { class: "stepper" },
      button(
        [die(colour), args.count > 0 && h("b", {}, args.count)],
        () => count(dice, colour, 1),
        {
          class: "quiet add",
          "aria-label": _("Add a die: {colour}, now {count}", args),
          title: args.colour,
          "data-key": `${role}-add-${colour}`,
        },
      ),
      button("−", () => count(dice, colour, -1), {
        "aria-label": _("Remove a die: {colour}", args),
        "aria-disabled": !args.count,
        "data-key": `${role}-remove-${colour}`,
      }),
    );
  }

  /** @param {string} kind */
  function unitStepper(kind) {
    const { name = kind, grantable = [] } = choices.units[kind] ?? {};
    return h(
      "li",
      { class: "unit" },
      icon("kind", kind, { seat: role === "attack" ? 0 : 1 }),
      h("span", {}, name),
      button("−", () => count(units, kind, -1), {
        "aria-label": _("Remove a unit: {name}", { name }),
        "data-key": `${role}-remove-${kind}`,
      }),
      h("b", {}, units[kind]),
      button("+", () => count(units, kind, 1), {
        "aria-label": _("Add a unit: {name}", { name }),
        "data-key": `${role}-add-${kind}`,
      }),
      grantable.length > 0 &&
        h(
          "div",
          { class: "row options granted" },
          grantable.map((trait) => grant(kind, trait)),
        ),
    );
  }

  /**
   * A trait that the scenario gives only at times. One that a card here grants stays pressed.
   * @param {string} kind
   * @param {string} trait
   */
  function grant(kind, trait) {
    const had = granted[kind] ?? [];
    const on = had.includes(trait);
    const isGiven = Boolean(setup.given[role][kind]?.includes(trait));
    const flip = () => {
      if (isGiven) return;
      granted[kind] = on ? had.filter((other) => other !== trait) : [...had, trait];
      changed();
    };
    return button(_("with {trait}", { trait: choices.traits[trait] }), flip, {
      "aria-pressed": on || isGiven,
      "aria-disabled": isGiven,
      "data-key": `${role}-${kind}-${trait}`,
    });
  }

  /** @param {string} option */
  function toggle(option) {
    const on = setup.options.includes(option);
    const flip = () => {
      const kinds = ["ranged", "gigantic", "charging"];
      const dropped = kinds.includes(option) ? kinds : [option];
      setup.options = setup.options.filter((other) => !dropped.includes(other));
      if (!on) setup.options.push(option);
      changed();
    };
    return button(OPTIONS[option], flip, { "aria-pressed": on, "data-key": option });
  }

  /** @type {[string, string][]} */
  const kinds = Object.entries(choices.units)
    .filter(([, unit]) => role === "defence" || unit.attacks)
    .map(([kind, unit]) => [kind, unit.name]);
  const addUnit = select(
    [["", _("Choose…")], ...kinds],
    "",
    (kind) => kind && count(units, kind, 1),
    {
      "data-key": `${role}-unit`,
    },
  );
  const terrain = select(
    Object.entries(choices.terrains),
    setup.terrain,
    (chosen) => {
      setup.terrain = chosen;
      changed();
    },
    { "data-key": "terrain" },
  );

  return h(
    "section",
    { class: "panel stack", "aria-labelledby": `${role}-title` },
    h("h2", { id: `${role}-title` }, role === "attack" ? _("Attack") : _("Defence")),
    h("div", { class: "steppers" }, Object.keys(choices.dice).map(dieStepper)),
    h(
      "div",
      { class: "pickers" },
      field(_("Add a unit"), addUnit),
      role === "defence" && field(_("Terrain"), terrain),
    ),
    Object.keys(units).length > 0 &&
      h("ul", { class: "units" }, Object.keys(units).map(unitStepper)),
    h("div", { class: "row options" }, ROLE_OPTIONS[role].filter((option) => option !== "charging" || choices.charges).map(toggle)),
  );
}
