/** A short simulation of the draft, in a dialog. */

import { dialog } from "../js/chrome.js";
import { button, checkbox, download, field, fill, h, select } from "../js/dom.js";
import { _, language, ngettext } from "../js/i18n.js";
import { ask, draft } from "./draft.js";

/**
 * @typedef {{title: string, rows: {label: string, win_rate: number, ci95: number[]}[]}} Rates
 * @typedef {{values: Record<string, number>, unfairness: {value: number, ci95: number[]}}} Setting
 * @typedef {{games: number, findings: string[], report: string, tables?: Rates[],
 *   gauges?: string[][], settings?: Setting[]}} Outcome
 */

const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

export function openTrial() {
  const { options, text, numbers } = draft.reading;
  const trial = {
    text,
    bots: "greedy",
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
    ["greedy", _("Greedy")],
    ["search:20", _("Searching")],
    ["random", _("Random")],
  ];
  const knobs = [0, 1].map((index) => knob(Object.keys(numbers), index));
  const result = h("div", { class: "stack trial", role: "status" });
  const run = button(_("Run"), start, { class: "primary" });

  async function start() {
    if (run.ariaDisabled === "true") return;
    run.ariaDisabled = "true";
    fill(
      result,
      h("p", {}, _("The bots are playing…")),
      h("progress", { "aria-label": _("Simulate") }),
    );
    try {
      fill(
        result,
        outcome(
          await ask("simulate", { ...trial, sweep: knobs.flatMap(({ text }) => text()) }),
          trial.games,
        ),
      );
    } catch (error) {
      fill(result, h("p", { class: "error-text" }, /** @type {Error} */ (error).message));
    }
    run.ariaDisabled = "false";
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
    run,
  );
  const sweep = h(
    "details",
    {},
    h("summary", {}, _("Look for fairer numbers")),
    knobs.map(({ element }) => element),
  );
  dialog(_("Simulate"), sweep, settings, result);
}

/**
 * One number of the file, and the range to try for it.
 * @param {string[]} names
 * @param {number} index
 */
function knob(names, index) {
  /** @type {[string, string][]} */
  const options = names.map((name) => [name, name]);
  const name = select([["", "—"], ...options], "", () => {}, { "data-key": `sweep/${index}` });
  const [low, high] = [1, 3].map((value) => h("input", { type: "number", min: 0, max: 99, value }));
  const fields = [field(_("Number to vary"), name), field(_("From"), low), field(_("To"), high)];
  return {
    element: h("div", { class: "form" }, fields),
    text: () => (name.value ? [`${name.value}=${low.value}..${high.value}`] : []),
  };
}

/** @param {Setting[]} settings */
function sweepChart(settings) {
  const most = Math.max(...settings.map(({ unfairness }) => unfairness.ci95[1]));
  const rows = settings.map(({ values, unfairness: { value, ci95 } }) => [
    Object.entries(values)
      .map((pair) => pair.join(" = "))
      .join(", "),
    [h("meter", { value, max: most }), " ", percent(value)],
    ci95.map(percent).join(" – "),
  ]);
  return table([_("Setting"), _("Unfairness"), _("95% interval")], rows);
}

/**
 * @param {Outcome} outcome
 * @param {number} asked
 */
function outcome({ games, findings, report, tables = [], gauges, settings }, asked) {
  const name = `${draft.name.replace(/\.toml$/i, "")}.html`;
  const short = _("Time ran out. For a longer run, download the file and use bourgade simulate.");
  return [
    h(
      "p",
      {},
      ngettext("{n} game played.", "{n} games played.", games),
      games < asked && ` ${short}`,
    ),
    findings.map((finding) => h("p", {}, finding)),
    button(_("Download the full report"), () => download(name, report, "text/html")),
    settings && sweepChart(settings),
    tables.map(rateTable),
    gauges && table([_("Gauge"), _("Value"), _("95% interval")], gauges),
  ];
}

/** @param {Rates} rates */
function rateTable({ title, rows }) {
  const cells = rows.map(({ label, win_rate: rate, ci95 }) => [
    label,
    percent(rate),
    ci95.map(percent).join(" – "),
  ]);
  return table([title, _("Wins"), _("95% interval")], cells);
}

/** @type {(titles: string[], rows: import("../js/dom.js").Child[][]) => HTMLElement} */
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
  return h("table", { class: "data" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}
