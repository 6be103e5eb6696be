/** Keeps this browser's drafts in step with the server's data folder, if it is the owner's. */

import { request } from "../js/api.js";
import { toast } from "../js/chrome.js";
import { sleep } from "../js/dom.js";
import { newKey, recall, remember } from "../js/storage.js";
import { takeSecrets } from "../js/visitor.js";
import { freeName, shelve, storedDraft, storedDrafts } from "./shelf.js";

/** @typedef {import("./shelf.js").Version} Version */

const ROUTE = "/editor/drafts";
const PAUSE_MS = 300;
const RETRY_MS = 5000;

/** @type {(a: Version, b: Version) => boolean} Whether the first has every save of the second. */
const covers = (a, b) => Object.entries(b).every(([browser, saves]) => (a[browser] ?? 0) >= saves);

takeSecrets((secrets) => secrets.has("owner") && remember("owner", secrets.get("owner")));
addEventListener("hashchange", () => location.hash.includes("owner=") && location.reload());

class Folder {
  /** Whether this browser has the owner's key. It is trusted to until the server has said. */
  isOurs = Boolean(recall("owner", ""));
  /** @type {(id: string, newId: string, name: string) => void} Called when a draft is set aside. */
  onMoved = () => {};
  /** @type {Set<string>} */
  #unsent = new Set();
  #isSending = false;
  #hasFailed = false;

  /** Fetch the drafts that are newer in the folder, and send those that are newer here. */
  async reconcile() {
    if (!this.isOurs) return;
    /** @type {{drafts: Record<string, {version: Version, deleted: boolean}> | null} | null} */
    const answer = await request("GET", ROUTE).catch(() => null);
    if (answer && !answer.drafts) this.isOurs = false;
    if (!this.isOurs) return;
    const listed = new Map(Object.entries(answer?.drafts ?? {}));
    for (const id of new Set([...storedDrafts().keys(), ...listed.keys()])) {
      const [ours, theirs] = [storedDraft(id), listed.get(id)];
      if (!theirs || (ours && !covers(theirs.version, ours.version))) this.send(id);
      else if (theirs.deleted) shelve(id, undefined);
      else if (!ours || !covers(ours.version, theirs.version)) {
        const fetched = await request("GET", `${ROUTE}/${id}`).catch(() => null);
        if (fetched && storedDraft(id)?.stamp === ours?.stamp) shelve(id, fetched);
      }
    }
  }

  /** @param {string} id A draft that has changed. It is sent soon, and again until it arrives. */
  send(id) {
    if (!this.isOurs) return;
    this.#unsent.add(id);
    if (!this.#isSending) void this.#sendAll();
  }

  /** @param {string} id */
  async delete(id) {
    if (this.isOurs) await request("DELETE", `${ROUTE}/${id}`);
    shelve(id, undefined);
  }

  async #sendAll() {
    this.#isSending = true;
    for (const id of this.#unsent) {
      this.#unsent.delete(id);
      try {
        await this.#put(id);
        this.#hasFailed = false;
      } catch (error) {
        if (!this.#hasFailed) toast(/** @type {Error} */ (error).message, "error");
        this.#hasFailed = true;
        if (this.isOurs) this.#unsent.add(id);
      }
      await sleep(this.#hasFailed ? RETRY_MS : PAUSE_MS);
    }
    this.#isSending = false;
  }

  /** @param {string} id If another browser has changed it too, ours is set aside as a new draft. */
  async #put(id) {
    const body = storedDraft(id);
    if (!body) return;
    const { theirs } = await request("PUT", `${ROUTE}/${id}`, { body });
    const ours = storedDraft(id);
    if (!theirs || !ours || covers(ours.version, theirs.version)) return;
    if (!covers(theirs.version, ours.version)) {
      const [newId, name] = [newKey(), freeName(theirs.name)];
      const isSetAside = shelve(newId, { ...ours, name });
      this.onMoved(id, newId, name);
      this.send(newId);
      if (!isSetAside) return;
    }
    shelve(id, theirs);
  }
}

export const folder = new Folder();
