/** Talk at the table. */

import { emblem } from "../art/icons.js";
import { fill, h } from "../dom.js";
import { _, language } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** @import { ChatLine } from "../types.js" */

/** The number of the last line that was read at a table. @param {string} table */
export function lastRead(table) {
  return recall(`read.${table}`, 0);
}

/** @param {number} seconds */
function stamp(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : /** @type {const} */ ({ month: "short", day: "numeric" });
  const text = date.toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit" });
  return h("time", { datetime: date.toISOString() }, text);
}

/** @param {ChatLine} line */
function chatLine({ name, seat, text, time }) {
  const author = seat === null ? _("{name} (watching)", { name }) : name;
  return h(
    "li",
    { class: "line" },
    seat === null ? h("span", { class: "no-emblem" }) : emblem(seat),
    h("span", { class: "said" }, h("b", {}, h("bdi", {}, author)), " ", h("bdi", {}, text)),
    time ? stamp(time) : null,
  );
}

export class Chat {
  /** The number of the last line. */
  #last = 0;
  #following = true;
  #list = h("ol", { class: "lines" });
  #unsent = h("ul", { class: "lines unsent" });
  #marker = h("li", { class: "since" }, _("New messages"));
  #scroll = h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": _("Chat") },
    this.#list,
    this.#unsent,
  );
  #input = h("input", {
    maxlength: 500,
    placeholder: _("Say something"),
    "aria-label": _("Say something"),
    autocomplete: "off",
    "data-key": "chat",
  });
  #table;

  /**
   * @param {string} table
   * @param {(message: {type: string, text: string, name?: string}) => void} [deliver] Without it,
   *   the chat can only be read.
   */
  constructor(table, deliver) {
    this.#table = table;
    const [input, scroll] = [this.#input, this.#scroll];
    input.value = recall(`typed.${table}`, "", "sessionStorage");
    input.addEventListener("input", () => this.#type(input.value));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = input.value.trim();
      if (!text) return;
      this.#type("");
      this.#following = true;
      deliver?.({ type: "chat", text, name: recall("name", "") || undefined });
    };
    const form = deliver && h("form", { onsubmit }, input, h("button", {}, _("Send")));
    this.element = h("div", { class: "chat" }, scroll, form);
    scroll.addEventListener("scroll", () => {
      this.#following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 30;
    });
    new ResizeObserver(() => this.#follow()).observe(scroll);
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  get hasUnread() {
    return this.#last > lastRead(this.#table);
  }

  /** Lines that are already shown are left as they are. @param {ChatLine[]} lines */
  add(lines) {
    const read = lastRead(this.#table);
    for (const line of lines.filter(({ number }) => number > this.#last)) {
      if (line.number > read && this.#last <= read && !this.#inSight)
        this.#list.append(this.#marker);
      this.#list.append(chatLine(line));
      this.#last = line.number;
    }
    this.#follow();
  }

  /** @param {string[]} texts The reader's own lines that are still on their way. */
  showUnsent(texts) {
    const line = (/** @type {string} */ text) =>
      h("li", { class: "line" }, h("span"), h("bdi", {}, text), h("small", {}, _("Sending…")));
    fill(this.#unsent, texts.map(line));
    this.#follow();
  }

  /** Give back a line that was refused. @param {string} text */
  giveBack(text) {
    this.#type([text, this.#input.value].filter(Boolean).join(" "));
  }

  /** @param {string} text */
  #type(text) {
    if (this.#input.value !== text) this.#input.value = text;
    remember(`typed.${this.#table}`, text || undefined, "sessionStorage");
  }

  get #inSight() {
    return this.#scroll.clientHeight > 0 && !document.hidden;
  }

  #follow() {
    if (!this.#inSight) return;
    if (this.#following) this.#scroll.scrollTop = this.#scroll.scrollHeight;
    if (this.hasUnread) remember(`read.${this.#table}`, this.#last);
  }
}
