/** The scenario being edited. Its text is the only truth: the server reads it and changes it. */

import { usePictures } from "../js/art/index.js";
import { toast } from "../js/chrome.js";
import { _, language } from "../js/i18n.js";
import { newKey, recall, remember } from "../js/storage.js";
import { folder } from "./folder.js";
import { freeName, nextVersion, shelve, storedDraft, storedDrafts } from "./shelf.js";

/**
 * @typedef {(string | number)[]} Path
 * @typedef {{path: Path, value?: any}} Change Without a value, it removes what is there.
 * @typedef {{message: string, fix: string, line: number | null, path: Path, place: string,
 *   area: string | null, warning: boolean}} Problem
 * @typedef {{layout: any, view: any, rows: Record<string, number>, slots: string[]}} Preview
 * @typedef {{text: string, problems: Problem[], document: any, boards: Preview[],
 *   options: any, known: Record<string, string[]>, sentences: Record<string, string>,
 *   numbers: Record<string, Path>, failure?: string}} Reading `failure` says why it is not checked.
 * @typedef {{text?: string, changes?: Change[], plan?: () => Change[] | Promise<Change[]>,
 *   rebuild: boolean, travel?: "past" | "future", stale?: boolean, movesRows?: boolean}} Task
 * @typedef {{schema: any, words: Record<string, Record<string, {name: string, text: string}>>,
 *   terrains: string[], pieces: string[], traits: string[], ranked_traits: string[],
 *   drawn_as: Record<string, string>, start_hexes: boolean, lone_units: string[],
 *   summoned_units: string[], max_dice: number, max_rank: number, format: number,
 *   conditions: Record<string, string[]>, effects: Record<string, string[]>,
 *   on_any_effect: string[], powers: Record<string, string[]>, circumstances: string[],
 *   new_powers: Record<string, object>, needs: Record<string, string>, new_legend: object}} Kit
 */

const UNDO_STEPS = 200;
const STORED_LETTERS = 200_000;
const RETRY_MS = 1500;

const GATEWAY_ERRORS = [502, 503, 504];

/** The server is out of reach or busy, so the same request may yet succeed. */
class Unanswered extends Error {}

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
  const url = `/api/editor/${route}${route.includes("?") ? "&" : "?"}lang=${language}`;
  const response = await fetch(url, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (response?.status === 429 && answer?.error) throw new Unanswered(answer.error);
  if (answer?.error) throw new Error(answer.error);
  if (response && ![200, 429, ...GATEWAY_ERRORS].includes(response.status))
    throw new Error(_("The check failed through a fault in Bourgade."));
  throw new Unanswered(_("The server does not answer. Your draft is kept."));
}

/** @type {(text: string) => Reading} */
const unread = (text) => ({
  text,
  ...{ problems: [], document: null, boards: [], options: null },
  ...{ known: {}, sentences: {}, numbers: {} },
});

class Draft {
  id = "";
  name = "";
  /** The text with which the draft began. */
  opened = "";
  reading = unread("");
  /** @type {Kit} */
  kit = /** @type {any} */ (null);
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** Whether edits are waiting for a server that has failed to answer. */
  stalled = false;
  /** @type {(rebuild: boolean) => void} Called after each change; forms stay unless `rebuild`. */
  onChange = () => {};
  /** @type {() => void} Called when edits begin or cease to wait. */
  onWaiting = () => {};
  /** @type {Task[]} */
  #tasks = [];
  /** @type {Task[]} Edits that Undo took back while they waited for the server. */
  #withdrawn = [];
  /** @type {import("./shelf.js").Edit | null} What is being typed. */
  #held = null;
  /** @type {(() => void)[]} */
  #watchers = [];
  #stamp = "";
  #saved = "";
  /** @type {import("./shelf.js").Version} */
  #version = {};

  constructor() {
    folder.onMoved = (id, newId, name) => {
      if (id !== this.id) return;
      this.#goOnAs(newId, name);
      toast(_("Another browser has changed this draft, so yours goes on as {name}.", { name }));
    };
  }

  get document() {
    return this.reading.document;
  }

  /** Whether its map is laid from tiles, or else is a list of whole boards. */
  get tiled() {
    return "map" in this.kit.schema.properties;
  }

  get waiting() {
    return this.#tasks.length > 0;
  }

  /** Whether rows are about to move, so that the controls on show may be for other rows. */
  get shifting() {
    return this.#tasks.some(({ movesRows, travel }) => movesRows || travel);
  }

  get canUndo() {
    return this.past.length > 0 || this.#isLastStuck;
  }

  get canRedo() {
    return this.future.length + this.#withdrawn.length > 0;
  }

  /** Whether leaving the page now would lose a click that cannot be stored yet. */
  get fragile() {
    return this.#tasks.some(({ plan }) => plan);
  }

  /** The latest text, whether or not the server has seen it. */
  get text() {
    return this.#pending.findLast((edit) => "text" in edit)?.text ?? this.reading.text;
  }

  /** The changes made in forms that are not in that text yet. */
  get unapplied() {
    return this.#pending.flatMap((edit) => ("changes" in edit ? edit.changes : []));
  }

  /** @param {Path} path */
  at(path) {
    return valueAt(this.document, path);
  }

  /** Take up this tab's draft, or else the latest, or else a copy of a model. */
  async resume(/** @type {string} */ model) {
    await folder.reconcile();
    const drafts = storedDrafts();
    const own = recall("editor.open", "", "sessionStorage");
    const [id] = drafts.has(own) ? [own] : drafts.keys();
    return id ? this.take(id) : this.copy(model);
  }

  /** @param {string} id A stored draft. */
  take(id) {
    const stored = storedDraft(id);
    if (!stored) return;
    this.#become(id, stored.name, stored.text);
    [this.past, this.opened] = [stored.past, stored.opened];
    [this.#stamp, this.#version] = [stored.stamp, stored.version];
    this.#saved = JSON.stringify([stored.name, stored.text, stored.pending]);
    const edits = [{ text: stored.text }, ...stored.pending];
    return this.#add(...edits.map((edit) => ({ ...edit, rebuild: true })));
  }

  /** @param {string} name A built-in scenario or a template, which becomes a new draft. */
  copy(name) {
    return this.#begin(`my-${name}.toml`, () => ask(`built-in/${name}`));
  }

  /** @param {File} file It becomes a new draft. */
  open(file) {
    return this.#begin(file.name, () => ask("open", file));
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.#keep();
  }

  /** @param {import("./shelf.js").Edit | null} edit Stored at once, and applied after a reload. */
  hold(edit) {
    this.#held = edit;
    this.#keep();
  }

  /** Apply what is being typed in a form. No other edit overtakes it, since rows may move. */
  release() {
    const held = this.#held;
    if (!held || "text" in held) return;
    this.#held = null;
    void this.enter(held);
  }

  /** @param {import("./shelf.js").Edit} edit Its control already shows it. */
  enter(edit) {
    this.release();
    [this.#held, this.#withdrawn] = [null, []];
    // A typed text lacks the changes of forms that still wait, so they are made again after it.
    const overtaken = this.#tasks.filter((task) => "text" in edit && task.changes && !task.stale);
    const again = overtaken.map(({ changes }) => ({ changes, rebuild: true }));
    for (const task of overtaken) task.stale = true;
    return this.#add({ ...edit, rebuild: "text" in edit }, ...again);
  }

  /**
   * @param {() => Change[] | Promise<Change[]>} plan Called once all earlier edits are done.
   * @param {boolean} [rebuild]
   */
  edit(plan, rebuild = true) {
    this.release();
    this.#withdrawn = [];
    return this.#add({ plan, rebuild });
  }

  /** @param {() => unknown} remove It makes one edit, which takes a row or an entry away. */
  removing(remove) {
    remove();
    const task = this.#tasks.at(-1);
    if (task) task.movesRows = true;
    this.#tell();
  }

  /** An edit that the server does not answer is taken back at once, so it cannot block Undo. */
  undo() {
    this.release();
    if (!this.#isLastStuck) return this.#add({ travel: "past", rebuild: true });
    this.#withdrawn.push(...this.#tasks.splice(-1));
    this.stalled = this.waiting;
    this.#keep();
    this.onChange(true);
    this.#tell();
    return this.settled();
  }

  redo() {
    this.release();
    return this.#add({ ...(this.#withdrawn.pop() ?? { travel: "future" }), rebuild: true });
  }

  /** @returns {Promise<void>} Kept when no edit is under way, or the server has failed to answer. */
  settled() {
    return new Promise((done) =>
      this.waiting && !this.stalled ? this.#watchers.push(done) : done(),
    );
  }

  /** Whether the last task is an edit that waits for a server that has failed to answer. */
  get #isLastStuck() {
    const last = this.#tasks.at(-1);
    return this.stalled && last !== undefined && !last.travel && last.text !== this.reading.text;
  }

  /** @returns {any[]} */
  get #pending() {
    const edits = this.#tasks
      .filter(
        ({ text, changes, travel, stale }) => !travel && !stale && (changes || text !== undefined),
      )
      .map(({ text, changes }) => (changes ? { changes } : { text }));
    const all = this.#held ? [...edits, this.#held] : edits;
    return all.filter(
      (edit, index) => index || !("text" in edit) || edit.text !== this.reading.text,
    );
  }

  /**
   * @param {string} name
   * @param {() => Promise<Reading>} load
   */
  async #begin(name, load) {
    document.body.dataset.busy = "true";
    try {
      const { text } = await load();
      this.#become(newKey(), freeName(name), text);
      await this.#add({ text, rebuild: true });
    } catch (error) {
      toast(/** @type {Error} */ (error).message, "error");
      this.#tell();
    }
  }

  /** @type {(id: string, name: string, text: string) => void} */
  #become(id, name, text) {
    this.#goOnAs(id, name);
    [this.reading, this.opened, this.#version, this.#withdrawn] = [unread(text), text, {}, []];
    [this.past, this.future, this.#tasks, this.#held, this.#saved] = [[], [], [], null, ""];
  }

  /** @type {(id: string, name: string) => void} */
  #goOnAs(id, name) {
    [this.id, this.name] = [id, name];
    remember("editor.open", id, "sessionStorage");
  }

  /** @param {...Task} added */
  #add(...added) {
    const idle = !this.waiting;
    this.#tasks = idle ? [] : this.#tasks; // This ends any work on a task that was withdrawn.
    this.#tasks.push(...added);
    this.#keep();
    if (idle) void this.#work(this.#tasks);
    this.#tell();
    return this.settled();
  }

  /** @param {Task[]} tasks They are dropped if another draft is taken up meanwhile. */
  async #work(tasks) {
    while (tasks === this.#tasks && tasks.length) {
      const [task] = tasks;
      let rebuild = task.rebuild || this.stalled;
      try {
        const reading = await this.#carryOut(task);
        if (task !== this.#tasks[0]) return;
        if (reading) this.#adopt(reading, task);
      } catch (error) {
        if (task !== this.#tasks[0]) return;
        const { message } = /** @type {Error} */ (error);
        if (!this.stalled || !(error instanceof Unanswered)) toast(message, "error");
        if (error instanceof Unanswered) {
          if (!this.stalled && !this.document) this.onChange(true);
          this.stalled = true;
          this.#tell();
          await new Promise((wake) => setTimeout(wake, RETRY_MS));
          continue;
        }
        const text = this.#textOf(task);
        if (text !== undefined) this.#adopt({ ...unread(text), failure: message }, task);
        rebuild = true; // The field goes back to what the file has.
      }
      this.stalled = false;
      if (rebuild) this.release(); // Its field is about to be replaced.
      tasks.shift();
      if (tasks.length) tasks[0].rebuild ||= rebuild;
      this.#keep();
      this.onChange(rebuild && !tasks.length);
      this.#tell();
    }
  }

  /**
   * @param {Task} task
   * @returns {Promise<Reading | null>}
   */
  async #carryOut(task) {
    if (task.plan) {
      [task.changes, task.plan] = [await task.plan(), undefined];
      this.#keep();
    }
    const text = this.#textOf(task);
    if (text === undefined && !task.changes?.length) return null;
    const reading = await (text === undefined
      ? this.tried(task.changes ?? [])
      : ask("open", new Blob([text])));
    const { rules, format } = reading.document ?? {};
    const same = rules === this.kit?.schema.properties.rules.enum[0] && format === this.kit?.format;
    if (rules && !same) this.kit = await ask(`kit/${rules}?format=${format === 2 ? 2 : 1}`);
    return { ...unread(reading.text), ...reading };
  }

  /** @param {Task} task */
  #textOf(task) {
    return task.travel ? this[task.travel].at(-1) : task.text;
  }

  /**
   * What some changes would give, without making them.
   * @param {Change[]} changes
   * @returns {Promise<Reading>}
   */
  tried(changes) {
    return ask("edit", { text: this.reading.text, changes });
  }

  /** @type {(reading: Reading, task: Task) => void} */
  #adopt(reading, { travel }) {
    if (travel) {
      this[travel].pop();
      this[travel === "past" ? "future" : "past"].push(this.reading.text);
    } else if (reading.text !== this.reading.text) {
      [this.past, this.future] = [[...this.past, this.reading.text].slice(-UNDO_STEPS), []];
    }
    this.reading = reading;
    usePictures(reading.boards[0]?.layout.pictures ?? {});
  }

  #tell() {
    document.body.dataset.busy = String(this.waiting);
    this.onWaiting();
    if (!this.waiting || this.stalled) for (const done of this.#watchers.splice(0)) done();
  }

  /** Store the draft, with as many steps of undo as fit. What another tab has stored is kept. */
  #keep() {
    const [{ text }, pending] = [this.reading, this.#pending];
    const saved = JSON.stringify([this.name, text, pending]);
    if (!this.id || saved === this.#saved) return;
    if (this.#saved && (storedDraft(this.id)?.stamp ?? this.#stamp) !== this.#stamp) {
      this.#goOnAs(newKey(), freeName(this.name));
      toast(
        _("Another tab has changed this draft, so yours goes on as {name}.", { name: this.name }),
      );
    }
    [this.#saved, this.#stamp, this.#version] = [saved, newKey(), nextVersion(this.#version)];
    const past = this.past.slice(-Math.ceil(STORED_LETTERS / Math.max(text.length, 10_000)));
    const marks = { time: Date.now(), stamp: this.#stamp, version: this.#version };
    const stored = { name: this.name, text, opened: this.opened, pending, past, ...marks };
    if (!shelve(this.id, stored) && !shelve(this.id, { ...stored, past: [] })) {
      toast(_("This browser cannot keep the draft. Download it before you leave."), "error");
    }
    folder.send(this.id);
  }
}

/** @type {(value: any, path: Path) => any} */
export function valueAt(value, path) {
  return path.reduce((at, step) => (at && Object.hasOwn(at, step) ? at[step] : undefined), value);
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

/**
 * The keys of a table, or the indexes of a list.
 * @param {any} value
 * @returns {Path}
 */
export function keysOf(value) {
  return Array.isArray(value) ? [...value.keys()] : Object.keys(tableOf(value));
}
