/** One floating explanation. Hover and focus show it in passing; a click or a tap pins it. */

import { fill, h } from "../dom.js";

/** @import { Child } from "../dom.js" */

const DELAY = 350;
const GAP = 8;

const tip = h("div", { class: "tooltip", id: "tooltip", role: "tooltip" });
let timer = 0;
let pinned = false;
/** @type {Element | null} */
let subject = null;
/** @type {(() => void) | null} */
let redraw = null;

/**
 * Beside the anchor. For one on the board (`within`), off the board if there is room, or else in
 * its farthest corner.
 * @param {Element} anchor
 * @param {Element} [within]
 */
function place(anchor, within) {
  const from = anchor.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  let x = from.left + (from.width - width) / 2;
  let y = from.top < innerHeight / 2 ? from.bottom + GAP : from.top - height - GAP;
  if (within && innerWidth - within.getBoundingClientRect().right > width - 3 * GAP) {
    [x, y] = [innerWidth, innerHeight];
  } else if (within) {
    const box = within.getBoundingClientRect();
    x = from.left + from.right > box.left + box.right ? box.left + GAP : box.right - width - GAP;
    y = from.top + from.bottom > box.top + box.bottom ? box.top + GAP : box.bottom - height - GAP;
  } else if (anchor.closest(".decision") && from.left > width + 2 * GAP) {
    [x, y] = [from.left - width - 2 * GAP, from.top];
  }
  tip.style.left = `${Math.max(GAP, Math.min(x, innerWidth - width - GAP))}px`;
  tip.style.top = `${Math.max(GAP, Math.min(y, innerHeight - height - GAP))}px`;
}

/**
 * @param {Element} anchor
 * @param {() => Child} content
 * @param {{pin?: boolean, within?: Element}} [options]
 */
export function showTip(anchor, content, { pin = false, within } = {}) {
  if (!pin && (pinned || anchor === subject)) return;
  const wait = pin || redraw ? 0 : DELAY;
  hideTip(true);
  [pinned, subject] = [pin, anchor];
  timer = setTimeout(() => {
    if (!anchor.isConnected) return hideTip(true);
    (anchor.closest("dialog") ?? document.body).append(tip);
    tip.classList.toggle("pinned", pin);
    anchor.setAttribute("aria-describedby", tip.id);
    redraw = () => {
      fill(tip, content());
      place(anchor, within);
    };
    redraw();
  }, wait);
}

/** @param {boolean} [evenPinned] */
export function hideTip(evenPinned = false) {
  if (pinned && !evenPinned) return;
  clearTimeout(timer);
  subject?.removeAttribute("aria-describedby");
  [pinned, subject, redraw] = [false, null, null];
  tip.remove();
}

/** Draw the explanation again, or drop it if what it explains has left the page. */
export function refreshTip() {
  if (subject?.isConnected) redraw?.();
  else hideTip(true);
}

/** Follow the first rule that the explanation cites. */
export function openTipRule() {
  if (tip.isConnected) tip.querySelector("a")?.click();
}

/**
 * The listeners by which an element shows an explanation. A long press pins it.
 * @param {() => Child} content
 */
export function tipOn(content) {
  const show = (/** @type {Event} */ { currentTarget }) =>
    showTip(/** @type {Element} */ (currentTarget), content);
  return {
    onpointerenter: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && show(event),
    onfocus: (/** @type {any} */ event) => event.target.matches(":focus-visible") && show(event),
    onpointerleave: () => hideTip(),
    onblur: () => hideTip(),
    oncontextmenu: (/** @type {any} */ event) => {
      event.preventDefault();
      showTip(event.currentTarget, content, { pin: true });
    },
  };
}

addEventListener("resize", () => hideTip(true));
tip.addEventListener("click", () => setTimeout(() => hideTip(true)));
addEventListener(
  "pointerdown",
  ({ target }) => tip.contains(/** @type {Node} */ (target)) || hideTip(true),
  true,
);
addEventListener(
  "keydown",
  ({ key }) => (key === "Escape" || key === "Tab") && hideTip(true),
  true,
);
