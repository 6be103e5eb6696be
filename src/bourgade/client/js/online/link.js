/** The socket to a table. It turns the server's patches into frames, and reconnects by itself. */

import { tokensOf } from "../api.js";
import { language } from "../i18n.js";

/** @import { ChatLine, Doc, Frame, Line } from "../types.js" */

const NO_SUCH_TABLE = 4404;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;
const HEARTBEAT = 15_000;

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
 * @property {(message: any) => void} onAnswer A hint, odds or a refusal.
 * @property {(state: "up" | "down" | "gone") => void} onLink
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Line[]} */
  #log = [];
  #retry = FIRST_RETRY;
  #timer = 0;
  #silent = false;
  #id;
  #listener;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.connect();
    setInterval(() => this.#beat(), HEARTBEAT);
    addEventListener("online", () => this.#socket || this.connect());
  }

  /** Start again on a new socket, with the tokens that this browser now has. */
  connect() {
    this.#release();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${this.#id}/socket`);
    const show = this.#doc?.view.seat ?? undefined;
    socket.onopen = () =>
      this.send({ type: "hello", tokens: tokensOf(this.#id), lang: language, show });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code === NO_SUCH_TABLE);
    this.#socket = socket;
  }

  /**
   * Nothing is kept for later: an action is only good for the state that offered it.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #release() {
    clearTimeout(this.#timer);
    this.#silent = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {boolean} forGood */
  #lost(forGood) {
    this.#release();
    this.#listener.onLink(forGood ? "gone" : "down");
    if (forGood) return;
    this.#timer = setTimeout(() => this.connect(), this.#retry * (0.75 + Math.random() / 2));
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }

  /** A link can die without closing, so a whole beat of silence counts as a drop. */
  #beat() {
    if (!this.#socket) return;
    if (this.#silent) return this.#lost(false);
    this.#silent = true;
    this.send({ type: "ping" });
  }

  /** @param {any} message */
  #receive(message) {
    this.#silent = false;
    if (message.type === "state") {
      this.#retry = FIRST_RETRY;
      this.#listener.onLink("up");
      this.#publish(message.doc, message.log, [], true);
      this.#listener.onChat(message.chat, true);
    } else if (message.type === "patch") {
      let doc = /** @type {Doc} */ (this.#doc);
      for (const [path, value] of message.set) doc = withValue(doc, path, value);
      this.#publish(
        doc,
        [...this.#log.slice(0, message.log_from), ...message.log],
        message.log,
        false,
      );
    } else if (message.type === "chat") this.#listener.onChat([message.line], false);
    else this.#listener.onAnswer(message);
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
