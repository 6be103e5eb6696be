/** The dice calculator. The text is the attack; the trays are another way to write it. */

import { storedDrafts } from "../editor/shelf.js";
import { request } from "../js/api.js";
import { usePictures } from "../js/art/index.js";
import { siteHeader } from "../js/chrome.js";
import { button, field, fill, h, select } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { tray } from "./controls.js";
import { oddsPanel, rollPanel } from "./results.js";
import { emptySetup, isEmpty, notation } from "./setup.js";

const TYPING_PAUSE = 350;

const DRAFT = "draft:";
/** Whose units are meant: a built-in scenario's, a draft's, or by default the booklet's. */
const source = new URLSearchParams(location.search).get("scenario") ?? "";

/**
 * @param {"odds" | "roll" | "choices"} wanted
 * @param {string} [q]
 */
function ask(wanted, q = "") {
  const text = source.startsWith(DRAFT) && storedDrafts().get(source.slice(DRAFT.length))?.text;
  const body = text ? { q, text } : { q, scenario: source || null };
  return request("POST", `/odds/${wanted}`, { body });
}

/** @param {import("./setup.js").Choices} choices */
function sourcePicker({ scenarios }) {
  /** @type {[string, string][]} */
  const drafts = [...storedDrafts()].map(([id, { name }]) => [DRAFT + id, name]);
  const choose = (/** @type {string} */ scenario) =>
    location.assign(`/odds?${new URLSearchParams(scenario ? { scenario } : {})}`);
  const sources = select(
    [["", _("The booklet")], ...Object.entries(scenarios), ...drafts],
    source,
    choose,
  );
  return field(_("Units of"), sources);
}

/**
 * @param {HTMLElement} page
 * @param {import("./setup.js").Choices} choices
 */
function calculator(page, choices) {
  let setup = emptySetup();
  let latest = 0; // Answers to earlier questions are dropped.
  let pause = 0;

  const text = h("input", {
    type: "text",
    id: "notation",
    placeholder: _("2R 1Y : 2K, or 3 peasants : wolves, forest"),
    maxlength: choices.max_characters,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    value: new URLSearchParams(location.search).get("q") ?? "",
    oninput: () => {
      clearTimeout(pause);
      pause = window.setTimeout(typed, TYPING_PAUSE);
    },
  });
  const trays = h("div", { class: "stack" });
  const details = h("section", { class: "panel stack", id: "odds", "aria-label": _("The odds") });
  const status = h("p", { id: "status", role: "status" });
  const rolled = h("div", { id: "roll", "aria-live": "polite" });
  const rollButton = button(_("Roll"), roll, { class: "primary" });

  function drawTrays() {
    fill(trays, tray("attack", setup, choices, tapped), tray("defence", setup, choices, tapped));
  }

  async function tapped() {
    text.value = notation(setup, choices);
    drawTrays();
    const given = (await update(!isEmpty(setup.attack)))?.given;
    if (given && JSON.stringify(given) !== JSON.stringify(setup.given)) {
      setup.given = given;
      drawTrays();
    }
  }

  async function typed() {
    const asked = text.value.trim() !== "";
    const read = await update(asked);
    if (read || !asked) {
      setup = read ?? emptySetup();
      drawTrays();
    }
  }

  /** @param {unknown} error */
  function showError(error) {
    fill(status, h("span", { class: "error-text" }, error instanceof Error ? error.message : ""));
  }

  /**
   * Show the odds of the text, and give the attack that the server read in it.
   * @param {boolean} ready Whether there is an attack to ask about.
   */
  async function update(ready) {
    clearTimeout(pause);
    const question = ++latest;
    const url = new URL(location.href);
    if (ready) url.searchParams.set("q", text.value);
    else url.searchParams.delete("q");
    history.replaceState(null, "", url);
    fill(rolled);
    rollButton.disabled = !ready;
    if (!ready) {
      details.hidden = true;
      fill(status, _("Tap the attack’s dice, or add its units."));
      return null;
    }
    try {
      /** @type {import("./results.js").Odds} */
      const odds = await ask("odds", text.value);
      if (question !== latest) return null;
      const [first] = odds.headlines;
      fill(status, h("b", {}, first.percent), " ", first.label);
      fill(details, oddsPanel(odds, choices));
      details.hidden = false;
      return odds.setup;
    } catch (error) {
      if (question !== latest) return null;
      showError(error);
      details.hidden = rollButton.disabled = true;
      return null;
    }
  }

  async function roll() {
    const question = latest;
    try {
      const result = await ask("roll", text.value);
      if (question === latest) fill(rolled, rollPanel(result, choices));
    } catch (error) {
      showError(error);
    }
  }

  function clear() {
    setup = emptySetup();
    void tapped();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    void typed();
  }

  usePictures(choices.pictures);
  page.append(
    h("div", { class: "source" }, sourcePicker(choices)),
    h("form", { onsubmit }, field(_("Dice or units"), text), button(_("Clear"), clear)),
    trays,
    h(
      "div",
      { class: "answers" },
      h("div", { class: "panel verdict" }, rolled, status, rollButton),
      details,
    ),
  );
  drawTrays();
  void typed();
}

document.title = `${_("Dice odds")} · Bourgade`;
const page = h("main", { class: "page odds" }, h("h1", {}, _("Dice odds")));
document.body.append(siteHeader("odds"), page);
ask("choices").then(
  (choices) => calculator(page, choices),
  (error) => page.append(h("p", { class: "error-text", role: "alert" }, error.message)),
);
