/** The map page: the palette, the board and the details of one hex. */

import { icon } from "../js/art/index.js";
import { svg } from "../js/art/pen.js";
import { Board } from "../js/board/board.js";
import { button, field, fill, h, select } from "../js/dom.js";
import { _ } from "../js/i18n.js";
import { draft } from "./draft.js";
import { details } from "./inspector.js";
import { nameOf } from "./terms.js";
import { centreOf, hexOf, shift } from "./tiles.js";
import { palettes } from "./tools.js";

const SLOT = "M-.25-.43h.5L.5 0 .25.43h-.5L-.5 0zM-.16 0h.32M0-.16v.32";
const FLAG = "M-.15.4v-.85L.4-.25-.15-.03";
const ZOOM = 1.3;

export class MapPage {
  palette = h("div", { class: "palette" });
  hint = h("p", { class: "hint muted", "aria-live": "polite" });
  stage = h("div", { class: "map-stage" });
  inspector = h("section", {
    class: "panel stack inspector",
    "aria-label": _("Details of the hex"),
  });
  /** Which of the scenario's boards is shown. Only the Princes' game has several. */
  row = 0;
  hex = "";
  /** @type {import("./tools.js").Tool | undefined} */
  #tool;
  /** @type {Board | undefined} */
  #board;
  #laid = "";

  constructor() {
    /** @type {(picture: string, label: string, act: () => void) => HTMLElement} */
    const control = (picture, label, act) =>
      button(icon("ui", picture), act, { "aria-label": label, title: label });
    const camera = h(
      "div",
      { class: "camera" },
      control("zoom_in", _("Zoom in"), () => this.#board?.zoom(ZOOM)),
      control("zoom_out", _("Zoom out"), () => this.#board?.zoom(1 / ZOOM)),
      control("fit", _("Show the whole map"), () => this.#board?.fit()),
    );
    const canvas = h(
      "div",
      { class: "canvas" },
      h("div", { class: "row" }, this.hint, camera),
      this.stage,
    );
    this.element = h("div", { class: "map-page" }, this.palette, canvas);
  }

  get #preview() {
    return draft.reading.boards.at(this.row);
  }

  show() {
    if (!this.#preview) this.row = 0;
    this.#showPalette();
    this.#showBoard();
    this.#showDetails();
  }

  /**
   * @param {string} area
   * @param {number} row
   */
  point(area, row) {
    [this.hex, this.row] = [hexOf(area), row];
    this.show();
    this.#board?.focusArea(this.#areasOf(area)[0] ?? area);
    this.inspector.querySelector("select")?.focus({ preventScroll: true });
    this.stage.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} area */
  #use(area) {
    const tool = this.#tool;
    this.hex = hexOf(area);
    this.#showBoard();
    this.#showDetails();
    if (tool) draft.edit(() => tool.use(area), false);
  }

  #showPalette() {
    const groups = palettes(this.row);
    const tools = groups.flatMap((group) => group.tools);
    const same = tools.find(({ id }) => id === this.#tool?.id);
    // The river tool remembers its course, so it outlives the palette that it came from.
    if (same?.id !== "river") this.#tool = same ?? tools[0];
    this.hint.textContent = this.#tool?.hint ?? "";
    const fields = groups.map(({ title, tools, worded }) => {
      const buttons = tools.map((tool) => {
        const pick = () => {
          this.#tool = tool;
          this.show();
        };
        return button([tool.picture, worded && tool.name], pick, {
          "aria-pressed": tool.id === this.#tool?.id,
          "aria-label": tool.name,
          title: tool.name,
          "data-key": `tool/${tool.id}`,
        });
      });
      const grid = h("div", { class: worded ? "tools worded" : "tools" }, buttons);
      return h("fieldset", {}, h("legend", {}, title), grid);
    });
    fill(this.palette, !draft.tiled && this.#boardChoice(), fields, draft.tiled && this.#room());
  }

  #boardChoice() {
    /** @type {[string, string][]} */
    const boards = draft.reading.boards.map((_board, row) => {
      const number = draft.at(["boards", row, "players"]) ?? "?";
      return [String(row), _("For {number} players", { number })];
    });
    const choose = (/** @type {string} */ row) => {
      this.row = Number(row);
      this.show();
    };
    return field(_("Board"), select(boards, String(this.row), choose, { "data-key": "board" }));
  }

  #room() {
    /** @type {(label: string, columns: number, rows: number) => HTMLElement} */
    const maker = (label, columns, rows) =>
      button(label, () => draft.edit(() => shift(columns, rows)), { "data-key": `room/${rows}` });
    const buttons = [maker(_("On the left"), 2, 0), maker(_("At the top"), 0, 1)];
    return h(
      "fieldset",
      {},
      h("legend", {}, _("Make room")),
      h("div", { class: "tools worded" }, buttons),
    );
  }

  #showBoard() {
    const preview = this.#preview;
    const laid = JSON.stringify(preview?.layout);
    const focused = this.stage.contains(document.activeElement) ? document.activeElement : null;
    if (laid !== this.#laid) this.#lay(preview);
    this.#laid = laid;
    if (!preview || !this.#board) return;
    this.#board.show(preview.view, { speed: 0 });
    const chosen = this.#areasOf(this.hex).filter((id) => /[^rx]$/.test(id));
    this.#board.light({ areas: Object.fromEntries(chosen.map((id) => [id, "selected"])) });
    const slots = this.#tool?.lays ? preview.slots : [];
    const marks = [...this.#starts(), ...slots.map((hex) => this.#slot(hex)), ...this.#alarms()];
    this.#board.overlay.replaceChildren(...marks);
    if (focused && (!focused.isConnected || focused.matches(".absent"))) {
      this.#refocus(focused.getAttribute("data-area"));
    }
  }

  /** @param {import("./draft.js").Preview | undefined} preview */
  #lay(preview) {
    const viewpoint = this.#board?.viewpoint;
    this.#board?.destroy();
    this.#board =
      preview &&
      new Board(this.stage, preview.layout, {
        onArea: (area) => this.#use(area),
        label: (category, id) => (category === "seat" ? null : nameOf(id, category)),
        margin: preview.slots.length ? 1.35 : 0.25,
      });
    if (this.#board && viewpoint) this.#board.viewpoint = viewpoint;
  }

  /** @param {string | null} area */
  #refocus(area) {
    const ids = [area, ...this.#areasOf(this.hex)].filter(Boolean);
    const selectors = [...ids.map((id) => `[data-area="${id}"]:not(.absent)`), ".board-view"];
    const heir = selectors.map((selector) => this.stage.querySelector(selector)).find(Boolean);
    if (heir instanceof HTMLElement || heir instanceof SVGElement)
      heir.focus({ preventScroll: true });
  }

  /**
   * @param {string} place An area, or a hex for all of its areas.
   * @returns {string[]}
   */
  #areasOf(place) {
    /** @type {{id: string, hex: string}[]} */
    const areas = this.#preview?.layout.areas ?? [];
    return areas.filter(({ id, hex }) => id === place || hex === place).map(({ id }) => id);
  }

  /** @param {string} hex */
  #slot(hex) {
    const slot = svg("path", {
      class: "slot",
      d: SLOT,
      transform: `translate(${centreOf(hex).join(" ")})`,
      role: "button",
      tabindex: 0,
      "aria-label": _("Free place {hex}", { hex }),
      "data-slot": hex,
    });
    slot.addEventListener("click", () => this.#use(hex));
    slot.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#use(hex);
    });
    return slot;
  }

  /** A flag on each hex where a village may start. */
  #starts() {
    /** @type {import("../js/board/types.js").Hex[]} */
    const hexes = draft.tiled ? (this.#preview?.layout.hexes ?? []) : [];
    return hexes
      .filter(({ start }) => start)
      .map(({ centre }) =>
        svg("path", { class: "start", d: FLAG, transform: `translate(${centre})` }),
      );
  }

  /** An outline around each place that has a problem. */
  #alarms() {
    const { areas, hexes } = this.#preview?.layout ?? { areas: [], hexes: [] };
    return draft.reading.problems.flatMap(({ area, path, warning }) => {
      if (!area || (path[0] === "boards" && path[1] !== this.row)) return [];
      const shape = [...areas, ...hexes].find(({ id }) => id === area);
      const [x, y] = centreOf(area);
      const outline = shape
        ? svg("polygon", { points: (shape.polygon ?? shape.corners).join(" ") })
        : svg("circle", { cx: x, cy: y, r: 0.6 });
      outline.setAttribute("class", warning ? "alarm warning" : "alarm");
      outline.setAttribute("data-alarm", area);
      return [outline];
    });
  }

  #showDetails() {
    const preview = this.#preview;
    /** @type {string[]} */
    const laid = preview?.layout.hexes.map((/** @type {{id: string}} */ { id }) => id) ?? [];
    const names = new Set([...laid, ...(preview?.slots ?? []), this.hex]);
    /** @type {[string, string][]} */
    const options = [...names]
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((hex) => [hex, hex ? (laid.includes(hex) ? hex : _("Free place {hex}", { hex })) : "—"]);
    const choose = (/** @type {string} */ hex) => {
      this.hex = hex;
      this.show();
    };
    const picker = field(_("Hex"), select(options, this.hex, choose, { "data-key": "hex" }));
    fill(this.inspector, picker, this.hex && details(this.hex, this.row));
  }
}
