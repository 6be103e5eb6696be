/** The scenario editor: its toolbar and its pages. */

import { icon } from "../js/art/index.js";
import { siteHeader, toast } from "../js/chrome.js";
import { ignoreSecondClicks } from "../js/clicks.js";
import { button, download, fill, h } from "../js/dom.js";
import { _, localName, pgettext } from "../js/i18n.js";
import { draft } from "./draft.js";
import { chooseModel, listDrafts } from "./drafts.js";
import { form, retitle } from "./forms.js";
import { MapPage } from "./map.js";
import { elementAt, markFaults, ProblemList } from "./problems.js";
import { deckOffers } from "./stock.js";
import { SourcePage } from "./source.js";
import { openTrial } from "./trial.js";

/** Each form shows those of its keys that the scenario's rules have. */
const FORMS = [
  {
    id: "game",
    title: pgettext("editor page", "Game"),
    keys: [
      "name",
      "about",
      "difficulty",
      "rounds",
      "orders",
      "fishing",
      "banners",
      "banner_reach",
      "movement",
      "points",
      "shares",
    ],
  },
  { id: "boards", title: _("Boards"), keys: ["boards"] },
  { id: "units", title: _("Units"), keys: ["units"] },
  { id: "forces", title: _("Forces"), keys: ["sides", "setups", "army", "buildings"] },
  { id: "holds", title: _("Holds"), keys: ["holds_to_fill", "holds", "animals"] },
  { id: "costs", title: _("Costs"), keys: ["costs", "reserve"] },
  { id: "cards", title: _("Cards"), keys: ["legend", "council"] },
  { id: "civilians", title: pgettext("editor page", "Civilians"), keys: ["civilians"] },
  { id: "things", title: _("Zones and things"), keys: ["zones", "goods", "counters", "pieces", "tokens"] },
  { id: "script", title: _("Events"), keys: ["events", "actions", "ties"] },
  { id: "rulings", title: _("Rulings"), keys: ["rulings"] },
];

const map = new MapPage();
const source = new SourcePage();
const problems = new ProblemList(showProblem, showLine);
const title = h("h1");
const tabs = h("nav", { class: "editor-tabs", "aria-label": _("Parts of the scenario") });
const sheet = h("div", { class: "sheet" });
const picker = h("input", { type: "file", accept: ".toml,text/plain", hidden: true });
const undo = command("undo", _("Undo"), () => draft.undo());
const redo = command("redo", _("Redo"), () => draft.redo());
let current = location.hash.slice(1);

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} act
 */
function command(picture, label, act) {
  return button([icon("ui", picture), h("span", {}, label)], act, {
    "data-key": picture,
    title: label,
  });
}

function pages() {
  const text = { id: "text", title: _("Text"), keys: [] };
  if (!draft.document) return [text];
  const { properties } = draft.kit.schema;
  const forms = FORMS.map((page) => ({
    ...page,
    keys: page.keys.filter((key) => key in properties),
  }));
  return [
    { id: "map", title: pgettext("editor page", "Map"), keys: [] },
    ...forms.filter(({ keys }) => keys.length),
    text,
  ];
}

/** @param {string} id */
function turnTo(id) {
  current = id;
  history.replaceState(null, "", `#${id}`);
  show(true);
  sheet.scrollTo(0, 0);
}

/** @param {boolean} rebuild If a page fails, the text is shown, so that work can go on. */
function show(rebuild) {
  try {
    showPage(rebuild);
  } catch (error) {
    console.error(error);
    toast(_("This page cannot show the file. Undo, or change its text."), "error");
    if (current !== "text") turnTo("text");
  }
}

function showState() {
  undo.ariaDisabled = String(!draft.canUndo);
  redo.ariaDisabled = String(!draft.canRedo);
  for (const part of [sheet, map.inspector]) part.classList.toggle("shifting", draft.shifting);
  problems.show();
}

/** @param {Event} event A form takes no input while its rows move. */
function holdBack(event) {
  if (
    event.target instanceof Element &&
    event.target.closest(".shifting > .form, .shifting.inspector")
  ) {
    if (event instanceof KeyboardEvent && (event.key === "Tab" || event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
  }
}

/** @param {boolean} rebuild */
function showPage(rebuild) {
  const all = pages();
  const page = all.find(({ id }) => id === current) ?? all[0];
  if (draft.document || !(draft.stalled || draft.reading.failure)) current = page.id;
  const name = draft.document?.name;
  title.textContent = String(localName(name) || draft.name);
  document.title = `${title.textContent} · ${_("Editor")} · Bourgade`;
  fill(
    tabs,
    all.map(({ id, title }) =>
      button(title, () => turnTo(id), { "aria-current": id === page.id, "data-key": `page/${id}` }),
    ),
  );
  sheet.dataset.page = page.id;
  map.inspector.hidden = page.id !== "map";
  if (page.id === "map") {
    if (!map.element.isConnected) fill(sheet, map.element);
    map.show();
  } else if (page.id === "text") {
    if (!source.element.isConnected) fill(sheet, source.element);
    source.show();
  } else if (rebuild || !sheet.querySelector(".form")) showForm(page.keys);
  else retitle(sheet);
  showState();
  markFaults(document.body);
}

/** @param {string[]} keys */
function showForm(keys) {
  const focused = sheet.contains(document.activeElement) && document.activeElement;
  const around =
    focused && focused.parentElement?.closest("[data-path]")?.getAttribute("data-path");
  const lacksDeck = keys.includes("legend") && !draft.at(["legend"]);
  const shown = keys.filter((key) => key !== "legend" || !lacksDeck);
  fill(sheet, lacksDeck && deckOffers(), form(draft.kit.schema, [], shown));
  if (around && !sheet.contains(document.activeElement)) focusAt(JSON.parse(around));
}

/** @param {import("./draft.js").Path} path */
function focusAt(path) {
  const element = elementAt(sheet, path);
  const control =
    element?.querySelector("input:not(details *), select, .add") ??
    element?.querySelector("button");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  return element;
}

/** @param {import("./draft.js").Problem} problem */
function showProblem({ path, area, line }) {
  const page = pages().find(({ keys }) => keys.some((key) => key === path[0]));
  if (draft.document && (area || (path[0] === "map" && path.length < 3))) {
    turnTo("map");
    if (area) map.point(area, path[0] === "boards" ? Number(path[1]) : 0);
  } else if (page) {
    turnTo(page.id);
    focusAt(path)?.scrollIntoView({ block: "center" });
  } else showLine(line ?? 1);
}

/** @param {number} line */
function showLine(line) {
  turnTo("text");
  source.point(line);
}

async function save() {
  await source.flush();
  await draft.settled();
  const left = draft.unapplied.map(
    ({ path, value }) => `# ${path.join(".")} = ${JSON.stringify(value)}\n`,
  );
  if (left.length)
    toast(_("Changes that wait for the server are noted at the end of the file."), "error");
  const name = draft.name.replace(/(\.toml)?$/i, ".toml");
  download(name, draft.text + (left.length ? `\n${left.join("")}` : ""), "application/toml");
}

/** @param {() => void} act Runs only if the scenario has no mistake. */
function whenPlayable(act) {
  return async () => {
    await draft.settled();
    if (draft.reading.options && !draft.waiting) return act();
    toast(
      draft.waiting ? _("Not checked: waiting for the server") : _("Mend the mistakes first."),
      "error",
    );
    problems.element.focus();
  };
}

function play() {
  const { name, reading } = draft;
  try {
    sessionStorage.setItem("bourgade.scenario", JSON.stringify({ name, text: reading.text }));
    location.assign("/?scenario=editor");
  } catch {
    toast(
      _("This browser refuses storage. Download the file, and open it on the start screen."),
      "error",
    );
  }
}

picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await draft.open(file);
  picker.value = "";
});

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("textarea, input");
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
});

const playButton = command("play", _("Play"), whenPlayable(play));
playButton.classList.add("primary");
const toolbar = h(
  "div",
  { class: "toolbar" },
  h("div", { class: "heading" }, title, problems.badge),
  h(
    "div",
    { class: "row" },
    command("plus", pgettext("scenario", "New"), chooseModel),
    command("book", _("Drafts"), listDrafts),
    command("upload", _("Open"), () => picker.click()),
    command("download", _("Download"), save),
  ),
  h("div", { class: "row history" }, undo, redo),
  h("div", { class: "row" }, command("dice", _("Simulate"), whenPlayable(openTrial)), playButton),
  picker,
);
const side = h("div", { class: "side-panels" }, map.inspector, problems.element);
document.body.append(
  siteHeader("editor"),
  h("main", { class: "editor" }, toolbar, tabs, sheet, side),
);
draft.onChange = show;
draft.onWaiting = showState;
for (const type of ["keydown", "beforeinput"]) addEventListener(type, holdBack, true);
ignoreSecondClicks(".board-view, .history, .offers, .add, .tools, .editor-tabs");
addEventListener("beforeunload", (event) => draft.fragile && event.preventDefault());
void draft.resume("harbour");
