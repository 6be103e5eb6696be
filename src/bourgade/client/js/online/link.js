/** The socket to a table. It turns the server's patches into frames, and reconnects by itself. */

import { followUpgrade, openedByHand } from "../api.js";
import { _, language } from "../i18n.js";
import { tokensOf } from "../visitor.js";
import { Outbox } from "./outbox.js";

/** @import { ChatLine, Doc, Frame, Line } from "../types.js" */
/** @import { Input } from "./outbox.js" */

const REFUSED_FOR_GOOD = 4404;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;
const HEARTBEAT = 10_000;
/** After so long with no answer, an input is shown as unconfirmed, and then the link as dead. */
const [LATE, DEAD] = [1200, 5000];
const TOO_FAST_PAUSE = 1500;

/**
 * A copy with one value changed. What is unchanged is shared, so older frames stay valid.
 * @param {any} tree
 * @param {(string | number)[]} path
 * @param {unknown} value
 * @returns {any}
 */
function withValue(tree, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(tree) ? [...tree] : { ...tree };
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} onFrame
 * @property {(lines: ChatLine[], whole: boolean) => void} onChat
 * @property {(message: any, input?: Input) => void} onAnswer To a question, or a refusal.
 * @property {() => void} onStatus Any of the link's public fields has changed.
 */

export class Link {
  /** @type {"down" | "up" | "gone"} */
  state = "down";
  /** Why the server sent this page away, if it said. */
  reason = "";
  /** Whether an input has waited too long for its confirmation. */
  late = false;
  outbox;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Line[]} */
  #log = [];
  /** @type {Line[][]} The start of a long log, which comes ahead of the message that ends it. */
  #parts = [];
  #retry = FIRST_RETRY;
  /** Only a person who opens the page takes a seat back from a bot, never a reconnection. */
  #attended = openedByHand();
  #timers = { retry: 0, late: 0, dead: 0 };
  #id;
  #listener;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.outbox = new Outbox(id);
    this.connect();
    const probe = () => {
      if (this.state === "up" && this.outbox.adopt()) this.#postAll();
      if (this.send({ type: "ping" })) this.#expectAnswer(DEAD);
    };
    setInterval(probe, HEARTBEAT);
    document.addEventListener("visibilitychange", probe);
    addEventListener("online", () => this.state === "down" && this.connect());
  }

  /** Start again on a new socket, with the tokens that this browser now has. */
  connect() {
    this.#release();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${this.#id}/socket`);
    const show = this.#doc?.view.seat ?? this.outbox.inputs.at(-1)?.shown;
    const hello = { type: "hello", lang: language, show, attended: this.#attended };
    socket.onopen = () => this.send({ ...hello, tokens: tokensOf(this.#id) });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code === REFUSED_FOR_GOOD);
    this.#socket = socket;
    this.#expectAnswer(this.#doc ? 2 * DEAD : 12 * DEAD);
  }

  /**
   * For a question, which is dropped if the link is down.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * For an input, which is sent again until it is confirmed. The server takes it once.
   * @param {{type: string}} message
   */
  deliver(message) {
    this.#post(this.outbox.add({ ...message, shown: this.#doc?.view.seat ?? undefined }));
    this.#listener.onStatus();
  }

  /** @param {Input} input */
  #post(input) {
    if (this.state === "up") this.send(input);
    this.#expectAnswer(DEAD);
    this.#timers.late ||= setTimeout(() => {
      this.late = true;
      this.#listener.onStatus();
    }, LATE);
  }

  /** A link can die without closing, so a long silence counts as a drop. @param {number} wait */
  #expectAnswer(wait) {
    if (this.#socket) this.#timers.dead ||= setTimeout(() => this.#lost(false), wait);
  }

  /** @param {"retry" | "late" | "dead"} name */
  #stop(name) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = 0;
  }

  #release() {
    this.#stop("retry");
    this.#stop("dead");
    this.#parts = [];
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {boolean} forGood */
  #lost(forGood) {
    this.#release();
    this.state = forGood ? "gone" : "down";
    this.#listener.onStatus();
    if (forGood) return;
    const wait = this.#retry * (0.75 + Math.random() / 2);
    this.#timers.retry = setTimeout(() => this.connect(), wait);
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }

  /** @param {any} message */
  #receive(message) {
    this.#stop("dead");
    if (message.type === "log_part") return void this.#parts.push(message.log);
    const parts = this.#parts.splice(0);
    if (parts.length) message.log = [...parts, message.log].flat();
    if (message.type === "state") this.#begin(message);
    else if (message.type === "patch") {
      let doc = /** @type {Doc} */ (this.#doc);
      for (const [path, value] of message.set) doc = withValue(doc, path, value);
      const log = [...this.#log.slice(0, message.log_from), ...message.log];
      this.#publish(doc, log, parts.length ? [] : message.log, false); // Too many to act out.
    } else if (message.type === "lines") {
      const log = this.#log.map((line, index) => message.lines[index] ?? line);
      this.#publish(/** @type {Doc} */ (this.#doc), log, [], false);
    } else if (message.type === "chat") this.#listener.onChat([message.line], false);
    else if (message.type === "error" && !("key" in message)) this.reason = message.error;
    else if (message.key) this.#settle(message);
    else this.#listener.onAnswer(message);
  }

  /** @param {any} message */
  #begin({ build, doc, log, chat }) {
    if (followUpgrade(build)) return this.#release();
    this.state = "up";
    this.#attended = false;
    // A server that lets pages in and cannot save would otherwise be asked again at full speed.
    if (!this.outbox.inputs.length) [this.#retry, this.reason] = [FIRST_RETRY, ""];
    this.#publish(doc, log, [], true);
    this.#listener.onChat(chat, true);
    this.#postAll();
  }

  #postAll() {
    if (this.outbox.dropPerished()) {
      const error = _("A change of seats could not be sent in time, and was not made.");
      this.#listener.onAnswer({ type: "error", error });
    }
    if (!this.outbox.inputs.length) this.#allSettled();
    for (const input of this.outbox.inputs) this.#post(input);
    this.#listener.onStatus();
  }

  /** @param {{type: string, key: string, code?: string}} message A confirmation or a refusal. */
  #settle(message) {
    const input = this.outbox.inputs.find(({ key }) => key === message.key);
    if (!input) return;
    if (message.code === "limit" && input.type === "chat")
      return void setTimeout(() => this.#post(input), TOO_FAST_PAUSE);
    this.outbox.remove(input.key);
    [this.#retry, this.reason] = [FIRST_RETRY, ""];
    if (!this.outbox.inputs.length) this.#allSettled();
    if (message.type === "error") this.#listener.onAnswer(message, input);
    this.#listener.onStatus();
  }

  #allSettled() {
    this.#stop("late");
    this.late = false;
  }

  /**
   * @param {Doc} doc
   * @param {Line[]} log
   * @param {Line[]} news
   * @param {boolean} fresh
   */
  #publish(doc, log, news, fresh) {
    this.#doc = doc;
    this.#log = log;
    this.#listener.onFrame({ doc, log, news, fresh });
  }
}
