/** The small menu that opens on the board when a click could mean several things, or is a gamble. */

import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { arrowKeys, buttonsIn } from "./keys.js";
import { hideTip } from "./tooltip.js";

const GAP = 8;

export function closeChooser() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".chooser"))?.close();
}

/**
 * @param {Element} anchor
 * @param {HTMLElement[]} choices
 */
export function openChooser(anchor, choices) {
  closeChooser();
  hideTip(true);
  const box = h("dialog", {
    class: "chooser",
    "aria-label": _("Choose an action"),
    onkeydown: arrowKeys,
  });
  box.append(
    h(
      "div",
      { class: "action-list" },
      choices,
      button(_("Cancel"), () => box.close(), { class: "quiet" }),
    ),
  );
  box.addEventListener("click", ({ target }) => target === box && box.close());

  const from = anchor.getBoundingClientRect();
  const place = new ResizeObserver(() => {
    const { offsetWidth: width, offsetHeight: height } = box;
    const x = from.right + width + GAP < innerWidth ? from.right : from.left - width;
    const y = from.top + (from.height - height) / 2;
    box.style.left = `${Math.max(GAP, x < 0 ? (innerWidth - width) / 2 : x)}px`;
    box.style.top = `${Math.max(GAP, Math.min(x < 0 ? from.bottom : y, innerHeight - height - GAP))}px`;
  });
  box.addEventListener("close", () => {
    place.disconnect();
    box.remove();
  });
  document.body.append(box);
  box.showModal();
  place.observe(box);
  buttonsIn(box)[0].focus();
}
