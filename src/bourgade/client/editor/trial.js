/** A short simulation of the draft, in a dialog. */

import { dialog } from "../js/chrome.js";
import { button, checkbox, download, field, fill, h, select } from "../js/dom.js";
import { _, language, ngettext } from "../js/i18n.js";
import { ask, draft } from "./draft.js";

/**
 * @typedef {{title: string, rows: {label: string, win_rate: number, ci95: number[]}[]}} Rates
 * @typedef {{games: number, findings: string[], tables: Rates[], report: string}} Outcome
 */

const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

export function openTrial() {
  const { options, text } = draft.reading;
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
    ["random", _("Random")],
  ];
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
      fill(result, outcome(await ask("simulate", trial), trial.games));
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
  dialog(_("Simulate"), settings, result);
}

/**
 * @param {Outcome} outcome
 * @param {number} asked
 */
function outcome({ games, findings, tables, report }, asked) {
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
    tables.map(rateTable),
  ];
}

/** @param {Rates} rates */
function rateTable({ title, rows }) {
  const head = [title, _("Wins"), _("95% interval")].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(({ label, win_rate: rate, ci95 }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, percent(rate)),
      h("td", {}, ci95.map(percent).join(" – ")),
    ),
  );
  return h("table", { class: "data" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}
