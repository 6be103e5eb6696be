/** The scenario being edited. Its text is the only truth: the server reads it and changes it. */

import { toast } from "../js/chrome.js";
import { _, language } from "../js/i18n.js";
import { recall, remember } from "../js/storage.js";

/**
 * @typedef {(string | number)[]} Path
 * @typedef {{path: Path, value?: any}} Change Without a value, it removes what is there.
 * @typedef {{message: string, fix: string, line: number | null, path: Path, place: string,
 *   area: string | null, warning: boolean}} Problem
 * @typedef {{layout: any, view: any, rows: Record<string, number>, slots: string[]}} Preview
 * @typedef {{text: string, problems: Problem[], document: any, boards: Preview[],
 *   options: any}} Reading
 * @typedef {{name: string, text: string}} Version
 * @typedef {{schema: any, words: Record<string, Record<string, {name: string, text: string}>>,
 *   terrains: string[], pieces: string[], traits: string[], ranked_traits: string[],
 *   drawn_as: Record<string, string>, start_hexes: boolean, lone_units: string[],
 *   summoned_units: string[], max_dice: number, max_rank: number}} Kit
 */

const UNDO_STEPS = 200;
const STORED_LETTERS = 400_000;

/**
 * @param {string} route
 * @param {Blob | object} [body]
 */
export async function ask(route, body) {
  const request = body && {
    method: "POST",
    ...(body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
  };
  const response = await fetch(`/api/editor/${route}?lang=${language}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.error ?? _("The server does not answer. Your draft is kept."));
}

class Draft {
  name = "";
  /** @type {Reading} */
  reading = { text: "", problems: [], document: null, boards: [], options: null };
  /** @type {Kit} */
  kit = /** @type {any} */ (null);
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** @type {(rebuild: boolean) => void} Called after each change; forms stay unless `rebuild`. */
  onChange = () => {};
  #queue = Promise.resolve();
  #waiting = 0;

  get document() {
    return this.reading.document;
  }

  /** Whether its map is laid from tiles, or else is a list of whole boards. */
  get tiled() {
    return "map" in this.kit.schema.properties;
  }

  /** @param {Path} path */
  at(path) {
    return path.reduce((value, step) => {
      return value && Object.hasOwn(value, step) ? value[step] : undefined;
    }, this.document);
  }

  /** Take up the stored draft, or else the harbour. */
  resume() {
    /** @type {Version[]} */
    const stored = recall("editor.versions", []);
    const last = Array.isArray(stored) ? stored.pop() : null;
    if (typeof last?.text !== "string") return this.copy("harbour");
    this.past = stored;
    return this.#run(() => this.#restore(last));
  }

  /** @param {string} name A built-in scenario. */
  copy(name) {
    return this.#run(async () => this.#advance(await ask(`built-in/${name}`), `my-${name}.toml`));
  }

  /** @param {File} file */
  open(file) {
    return this.#run(async () => this.#advance(await ask("open", file), file.name));
  }

  /** @param {string} text */
  write(text) {
    return this.#run(async () => {
      await this.#advance(await ask("open", new Blob([text])), this.name);
    });
  }

  /**
   * @param {() => Change[]} plan Called once all earlier edits are done.
   * @param {boolean} [rebuild] False when the control that asks already shows the new value.
   */
  edit(plan, rebuild = true) {
    return this.#run(async () => {
      const changes = plan();
      if (!changes.length) return;
      const reading = await ask("edit", { text: this.reading.text, changes });
      await this.#advance(reading, this.name, rebuild);
    });
  }

  undo() {
    return this.#run(() => this.#travel(this.past, this.future));
  }

  redo() {
    return this.#run(() => this.#travel(this.future, this.past));
  }

  /** Wait for the edits that are under way. */
  settled() {
    return this.#queue;
  }

  /** @param {() => Promise<void>} task */
  #run(task) {
    this.#count(1);
    this.#queue = this.#queue
      .then(task)
      .catch((error) => toast(error.message, "error"))
      .finally(() => this.#count(-1));
    return this.#queue;
  }

  /** @param {number} step */
  #count(step) {
    this.#waiting += step;
    document.body.dataset.busy = String(this.#waiting > 0);
  }

  /** @returns {Version} */
  get #version() {
    return { name: this.name, text: this.reading.text };
  }

  /**
   * @param {Reading} reading
   * @param {string} name
   */
  async #advance(reading, name, rebuild = true) {
    await this.#equip(reading);
    if (this.name && reading.text !== this.reading.text) {
      this.past = [...this.past, this.#version].slice(-UNDO_STEPS);
      this.future = [];
    }
    this.#show(reading, name, rebuild);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  async #travel(from, to) {
    const version = from.at(-1);
    if (!version) return;
    await this.#restore(version, () => {
      from.pop();
      to.push(this.#version);
    });
  }

  /** @param {Version} version */
  async #restore(version, onArrival = () => {}) {
    const reading = await ask("open", new Blob([version.text]));
    await this.#equip(reading);
    onArrival();
    this.#show(reading, version.name, true);
  }

  /** @param {Reading} reading */
  async #equip(reading) {
    const rules = reading.document?.rules;
    if (rules && rules !== this.kit?.schema.properties.rules.enum[0]) {
      this.kit = await ask(`kit/${rules}`);
    }
  }

  /**
   * @param {Reading} reading
   * @param {string} name
   * @param {boolean} rebuild
   */
  #show(reading, name, rebuild) {
    this.reading = reading;
    this.name = name;
    this.keep(reading.text);
    this.onChange(rebuild);
  }

  /**
   * Store a text as the draft, with as many steps of undo as fit.
   * @param {string} text
   */
  keep(text) {
    const kept = Math.floor(STORED_LETTERS / Math.max(text.length, 10_000));
    const earlier = this.past.slice(Math.max(0, this.past.length - kept));
    remember("editor.versions", [...earlier, { name: this.name, text }]);
  }
}

export const draft = new Draft();

/**
 * The entries of a value that should be a list.
 * @param {any} value
 * @returns {any[]}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * The entries of a value that should be a table.
 * @param {any} value
 * @returns {Record<string, any>}
 */
export function tableOf(value) {
  return value && typeof value === "object" && !Array.isArray(value) ? value : {};
}
