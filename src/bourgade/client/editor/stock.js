/** The stock of units as a list with pictures, and the core decks. */

import { icon } from "../js/art/index.js";
import { toast } from "../js/chrome.js";
import { button, field, h } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { keyed } from "./controls.js";
import { ask, draft, keysOf, tableOf } from "./draft.js";

/**
 * @typedef {{id: string, picture: string, name: string, text: string}} Card
 * @typedef {{name: string, hero: boolean, lacks: string | null, cards: Card[]}} Entry
 */

const SAMPLES = ["knights", "archers", "captain"];

/** @type {Entry[] | undefined} */
let known;
let isOpen = false;
let sought = "";

/** @returns {Promise<Entry[]>} */
async function entries() {
  known ??= (await ask("stock")).units;
  return known ?? [];
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {string} stock */
function add(stock) {
  return draft.edit(() => {
    const units = tableOf(draft.at(["units"]));
    let id = stock;
    for (let number = 2; Object.hasOwn(units, id); number++) id = `${stock}_n${number}`;
    return [{ path: ["units", id], value: { stock } }];
  });
}

/**
 * Add the stock card of this name, if there is one and the file does not have it yet.
 * @param {string} name
 */
export async function addByName(name) {
  const cards = (await entries().catch(() => [])).flatMap((entry) => entry.cards);
  const card = cards.find((each) => [each.id, plain(each.name)].includes(plain(name)));
  if (!card || draft.at(["units", card.id])) return false;
  await add(card.id);
  return true;
}

/** @param {Entry} entry */
function row({ name, lacks, cards }) {
  const [first, ...others] = cards;
  /** @param {Card} card */
  const offer = (card) => {
    const label = _("Add {name}", { name: card.name });
    const isIn = Boolean(draft.at(["units", card.id]));
    const words = h("span", {}, h("strong", {}, card.name), h("small", {}, card.text));
    const content = [icon("any", card.picture), words, icon("ui", isIn ? "check" : "plus")];
    const take = async () => {
      await add(card.id);
      if (draft.at(["units", card.id]))
        toast(_("Added: {name}. Bring it into play on the Forces page.", { name: card.name }));
    };
    return button(content, take, { title: label, ...keyed(["stock", card.id]) });
  };
  const missing = lacks && (first ? _("Not included: {what}", { what: lacks }) : lacks);
  return h(
    "li",
    { "data-name": plain(name) },
    first ? offer(first) : h("strong", {}, name),
    others.length > 0 && h("details", {}, h("summary", {}, _("Other cards")), others.map(offer)),
    missing && h("p", { class: "muted" }, missing),
  );
}

export function stockList() {
  const list = h("div", {});
  const search = h("input", { type: "search", value: sought, ...keyed(["stock"], "search") });
  const narrow = () => {
    sought = search.value;
    for (const item of list.querySelectorAll("li"))
      item.hidden = !item.dataset.name?.includes(plain(sought));
  };
  search.addEventListener("input", narrow);
  const fill = (/** @type {Entry[]} */ all) => {
    /** @type {[string, Entry[]][]} */
    const groups = [
      [_("Troops and civilians"), all.filter((each) => !each.hero)],
      [_("Heroes"), all.filter((each) => each.hero && each.cards.length)],
      [_("Not offered, for lack of a rule"), all.filter((each) => !each.cards.length)],
    ];
    list.replaceChildren(
      ...groups.flatMap(([title, group]) => [h("h3", {}, title), h("ul", {}, group.map(row))]),
    );
    narrow();
  };
  const note = _("The figures come from public sources, and are not checked against printed cards.");
  const box = h(
    "details",
    { class: "stock", open: isOpen },
    h("summary", keyed(["stock"]), SAMPLES.map((id) => icon("any", id)), _("Add a unit from the box")),
    h("p", { class: "muted" }, note),
    field(_("Search"), search),
    list,
  );
  box.addEventListener("toggle", () => {
    isOpen = box.open;
    if (isOpen && !list.firstChild) entries().then(fill, (/** @type {Error} */ error) => toast(error.message));
  });
  if (isOpen && known) fill(known);
  return box;
}

/** For a file with no Legend deck: an empty one or, if it has no Council card either, the core decks. */
export function deckOffers() {
  /** @type {(label: string, key: string, value: unknown) => HTMLElement} */
  const offer = (label, key, value) =>
    button([icon("ui", "plus"), label], () => draft.edit(() => [{ path: [key], value }]), keyed([key]));
  const isBare = "decks" in draft.kit.schema.properties && !keysOf(draft.at(["council"])).length;
  return h(
    "div",
    { class: "row decks", "data-path": JSON.stringify(["legend"]) },
    isBare && offer(_("Use the core decks"), "decks", "core"),
    offer(_("Start a Legend deck"), "legend", draft.kit.new_legend),
  );
}
