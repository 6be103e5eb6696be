/** A simulation, a comparison or a sweep of the draft, in a dialog. */

import { dialog } from "../js/chrome.js";
import { button, checkbox, download, field, fill, h, select } from "../js/dom.js";
import { _, ngettext } from "../js/i18n.js";
import { ask, draft } from "./draft.js";
import { placeName } from "./terms.js";

/**
 * @typedef {{header: string[], rows: string[][]}} Table
 * @typedef {{games: number, most_games: number, done: boolean, findings: string[],
 *   tables: Table[], report: string}} Outcome
 */

const SECONDS = 2; // Between two showings of the figures.
const DRAWING = ["map", "boards"]; // Their numbers only lay out the map.

export function openTrial() {
  const { options, text } = draft.reading;
  const trial = {
    text,
    bots: "search:20",
    games: 200,
    players: options.default_players,
    blank_map: options.default_blank_map,
  };
  /** @type {(key: "games" | "players", choices: number[]) => HTMLElement} */
  const counts = (key, choices) =>
    select(
      choices.map((count) => [String(count), String(count)]),
      String(trial[key]),
      (count) => (trial[key] = Number(count)),
    );
  /** @type {[string, string][]} */
  const bots = [
    ["search:20", _("Searching")],
    ["greedy", _("Greedy: quick, but may mislead")],
    ["random", _("Random")],
  ];
  const knobs = [0, 1].map(knob);
  const progress = h("div", { class: "stack" });
  const figures = h("div", { class: "stack" });
  /** @type {object | null} The request whose games are being played. */
  let running = null;

  /**
   * The server plays only while it is asked, and each answer has all the games so far.
   * @param {object} question
   */
  async function start(question) {
    const request = (running = { ...trial, ...question, seconds: SECONDS });
    const count = h("p", {}, _("The bots are playing…"));
    const bar = h("progress", { "aria-label": _("Simulate") });
    const status = h("p", { role: "status" });
    /** @param {string} message */
    const end = (message) => {
      running = null;
      playing.remove();
      fill(status, message);
    };
    const stop = button(_("Stop"), () => end(_("Stopped. Start it again to play more games.")));
    const playing = h("div", { class: "stack" }, bar, stop);
    fill(progress, count, playing, status);
    fill(figures);
    progress.scrollIntoView({ block: "nearest" });
    try {
      while (running === request && box.open) {
        /** @type {Outcome} */
        const answer = await ask("simulate", request);
        if (running !== request) return;
        fill(count, ngettext("{n} game played.", "{n} games played.", answer.games));
        Object.assign(bar, { max: answer.most_games, value: answer.games });
        fill(figures, outcome(answer));
        if (answer.done) end(_("Finished."));
      }
    } catch (error) {
      if (running !== request) return;
      if (!figures.childElementCount) count.remove();
      status.className = "error-text";
      end(/** @type {Error} */ (error).message);
    }
  }

  function startSweep() {
    const chosen = knobs.map(({ chosen }) => chosen()).filter(({ name }) => name);
    if (!chosen.length) return knobs[0].list.focus();
    return start({
      sweep: chosen.map(({ name, values }) => `${name}=${values}`),
      titles: Object.fromEntries(chosen.map(({ name }) => [name, titleOf(name)])),
    });
  }

  const settings = h(
    "div",
    { class: "form" },
    field(
      _("Bots"),
      select(bots, trial.bots, (name) => (trial.bots = name)),
    ),
    field(_("Games"), counts("games", [20, 200, 2000])),
    options.players.length > 1 && field(_("Players"), counts("players", options.players)),
    options.blank_map.length > 1 &&
      checkbox(_("Blank map"), trial.blank_map, (blank) => (trial.blank_map = blank)),
  );
  const questions = h(
    "div",
    { class: "row" },
    button(_("Run"), () => start({}), { class: "primary" }),
    draft.opened !== text &&
      button(_("Is my edit fairer?"), () => start({ before: draft.opened }), {
        title: _("Compare with the scenario as it was opened"),
      }),
  );
  const sweep = h(
    "details",
    {},
    h("summary", {}, _("Look for fairer numbers")),
    h(
      "div",
      { class: "stack" },
      knobs.map(({ element }) => element),
      h("div", { class: "row" }, button(_("Try these values"), startSweep)),
    ),
  );
  const result = h("div", { class: "stack trial" }, progress, figures);
  const box = dialog(_("Simulate"), settings, questions, sweep, result);
}

/** @param {string} name One of the file's numbers. */
function pathOf(name) {
  return /** @type {import("./draft.js").Path} */ (draft.reading.numbers[name]);
}

/** @param {string} name */
function titleOf(name) {
  return placeName(pathOf(name));
}

/**
 * One number of the file, and the range to try for it, which starts around its present value.
 * @param {number} index
 */
function knob(index) {
  /** @type {[string, string][]} */
  const options = Object.keys(draft.reading.numbers)
    .filter((name) => !DRAWING.includes(String(pathOf(name)[0])))
    .map((name) => [name, `${titleOf(name)} (${draft.at(pathOf(name))})`]);
  const [low, high] = [0, 1].map(() => h("input", { type: "number", disabled: true }));
  /** @param {string} name */
  const centre = (name) => {
    const now = name ? draft.at(pathOf(name)) : 0;
    const step = Math.abs(now) < 5 ? 1 : 2;
    low.value = name && String(now < 0 ? now - step : Math.max(0, now - step));
    high.value = name && String(now + step);
    low.disabled = high.disabled = !name;
  };
  const list = select([["", "—"], ...options], "", centre, { "data-key": `sweep/${index}` });
  const fields = [field(_("Number to vary"), list), field(_("From"), low), field(_("To"), high)];
  const values = () => [low, high].map(({ value }) => Number(value)).sort((a, b) => a - b);
  return {
    list,
    element: h("div", { class: "form" }, fields),
    chosen: () => ({ name: list.value, values: values().join("..") }),
  };
}

/** @param {Outcome} outcome */
function outcome({ findings, report, tables }) {
  const name = `${draft.name.replace(/\.toml$/i, "")}.html`;
  return [
    findings.map((finding) => h("p", {}, finding)),
    tables.map(({ header, rows }) => table(header, rows)),
    report && button(_("Download the full report"), () => download(name, report, "text/html")),
  ];
}

/** @type {(titles: string[], rows: string[][]) => HTMLElement} */
function table(titles, rows) {
  const head = titles.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  const parts = [h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)];
  return h("div", { class: "wide", tabindex: 0 }, h("table", { class: "data" }, parts));
}
