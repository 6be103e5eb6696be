/** Controls that several screens use. */

import { uiIcon } from "./art/icons.js";
import { button, h } from "./dom.js";

/**
 * A button that shows only a picture.
 * @param {string} picture
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function iconButton(picture, label, onclick, attributes = {}) {
  const named = { class: "icon-button", "aria-label": label, title: label, "data-key": picture };
  return button(uiIcon(picture), onclick, { ...named, ...attributes });
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  });
  return h(
    "span",
    {},
    button([uiIcon("upload"), label], () => input.click()),
    input,
  );
}

/**
 * A row of buttons of which one is pressed.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, import("./dom.js").Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
export function segmented(legend, options, chosen, onChange) {
  const buttons = options.map(([value, label], index) =>
    button(
      label,
      () => {
        buttons.forEach((other, at) => other.setAttribute("aria-pressed", String(at === index)));
        onChange(value);
      },
      { "aria-pressed": value === chosen, "data-key": `${legend}-${value}` },
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "segmented" }, buttons));
}

/**
 * The style that gives an element a seat's colour as `--seat`.
 * @param {number | null} seat
 */
export function seatStyle(seat) {
  return { "--seat": seat === null || seat < 0 ? "var(--gold)" : `var(--seat-${seat})` };
}
