/** Talk at the table. */

import { emblem } from "../art/index.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { recall } from "../storage.js";

/** @import { ChatLine } from "../types.js" */

export class Chat {
  #list = h("ol", { class: "lines" });
  #scroll = h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": _("Chat") },
    this.#list,
  );

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    const input = h("input", {
      maxlength: 500,
      placeholder: _("Say something"),
      "aria-label": _("Say something"),
      autocomplete: "off",
      "data-key": "chat",
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = input.value.trim();
      if (text && send({ type: "chat", text, name: recall("name", "") || undefined }))
        input.value = "";
    };
    this.element = h(
      "div",
      { class: "chat" },
      this.#scroll,
      h("form", { onsubmit }, input, h("button", {}, _("Send"))),
    );
    new ResizeObserver(() => (this.#scroll.scrollTop = this.#scroll.scrollHeight)).observe(
      this.#list,
    );
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} whole The lines replace those shown.
   */
  add(lines, whole) {
    if (whole) this.#list.replaceChildren();
    for (const { name, seat, text } of lines) {
      this.#list.append(
        h(
          "li",
          { class: "line" },
          seat === null ? h("span", { class: "no-emblem" }) : emblem(seat),
          h("span", {}, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text)),
        ),
      );
    }
  }
}
