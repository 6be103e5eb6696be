/** The start screen. */

import { answerTo, createTable } from "../api.js";
import { cover } from "../art/icons.js";
import { siteHeader } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { attempt } from "../failure.js";
import { _ } from "../i18n.js";
import { LESSONS, lessonTable } from "../lessons/index.js";
import { SavedGames } from "../online/saved.js";
import { engineNote } from "./engine.js";
import { Seating } from "./seating.js";
import { Setup } from "./setup.js";

/** @import { Listing, Offer } from "../types.js" */

const startLesson = attempt(async (/** @type {string} */ id) => createTable(await lessonTable(id)));

/** @param {Offer} offer */
function hero(offer) {
  const playNow = attempt(() => {
    const [{ id, rules, tables, players, default_players: count }] = offer.scenarios;
    const seating = new Seating(offer);
    seating.show(tables[players.indexOf(count)], rules);
    return createTable({ scenario: id, quick_start: true, ...seating.request() });
  });
  return h(
    "section",
    { class: "hero" },
    h(
      "div",
      {},
      h("h1", {}, "Bourgade"),
      h(
        "p",
        {},
        _(
          "Villages, beasts and princes on a medieval board. Play against bots, around one screen, or with friends far away.",
        ),
      ),
      h(
        "div",
        { class: "row" },
        button(_("Play now"), playNow, { class: "primary large", "data-key": "play-now" }),
        button(_("Learn by playing"), () => startLesson(LESSONS[0].id), { class: "large" }),
      ),
      engineNote(offer.engine),
    ),
    h("div", { class: "cover" }, cover("harbour")),
  );
}

function lessonsSection() {
  const cards = LESSONS.map(({ id, cover: scenario, title, text, minutes }) =>
    button(
      [
        h("span", { class: "cover" }, cover(scenario)),
        h(
          "span",
          {},
          h("strong", {}, title),
          h("span", { class: "blurb" }, text),
          h("small", {}, _("About {n} min", { n: minutes })),
        ),
      ],
      () => startLesson(id),
      { class: "lesson", "data-key": `lesson-${id}` },
    ),
  );
  return h(
    "section",
    { id: "lessons" },
    h("div", { class: "section-title" }, h("h2", {}, _("Lessons"))),
    h("div", { class: "lessons" }, cards),
  );
}

/** The scenario that the editor has just handed over, if any. */
function fromEditor() {
  if (new URLSearchParams(location.search).get("scenario") !== "editor") return null;
  const handed = sessionStorage.getItem("bourgade.scenario");
  return handed ? new Blob([JSON.parse(handed).text]) : null;
}

/**
 * What few visitors need, and so is loaded only for them.
 * @param {HTMLElement} extras
 * @param {Offer} offer
 */
async function showExtras(extras, offer) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const redo = () => showExtras(extras, offer);
  fill(
    extras,
    offer.opened && offer.owner && (await import("../online/network.js")).networkNote(offer, redo),
    isInstalled && (await import("./installed.js")).linkForm(),
  );
}

/**
 * @param {Promise<Response | null>} asked
 * @param {boolean} atLessons
 */
export async function openStart(asked, atLessons) {
  addEventListener("hashchange", () => location.hash.includes("owner=") && location.reload());
  /** @type {{offer: Offer, games: Listing}} */
  const { offer, games } = await answerTo(asked);
  const setup = new Setup(offer);
  const lessons = lessonsSection();
  const file = fromEditor();
  const { current, others } = new SavedGames(games);
  const extras = h("div", { class: "stack start-extras" });
  const sections = file
    ? [setup.element, lessons, current, others]
    : [current, extras, hero(offer), setup.element, lessons, others];
  if (file) setup.element.prepend(h("h1", { class: "sr-only" }, "Bourgade"));
  fill(
    document.body,
    siteHeader("play"),
    h("main", { class: "page start" }, sections),
    h(
      "footer",
      { class: "colophon" },
      _("Bourgade {version} is an unofficial edition, with its own maps, cards, art and wording.", {
        version: offer.version,
      }),
    ),
  );
  showExtras(extras, offer);
  if (atLessons) lessons.scrollIntoView();
  if (file) await setup.openFile(file);
}
