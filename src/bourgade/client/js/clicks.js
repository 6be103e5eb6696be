/** The second half of a double click must not answer whatever the first half has brought up. */

const WINDOW_MS = 500;
const REACH = 24;
const NO_CLICK = { time: -Infinity, x: 0, y: 0 };

let last = NO_CLICK;

/** For a click that has only counted something, and that people do repeat on purpose. */
export function allowSecondClick() {
  last = NO_CLICK;
}

/** @param {string} repeatable A selector of the controls that people do press twice on purpose. */
export function ignoreSecondClicks(repeatable) {
  const isSecond = (/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) =>
    timeStamp - last.time < WINDOW_MS && Math.hypot(clientX - last.x, clientY - last.y) < REACH;
  /** Whether the press now under way began too soon. A slow release does not make it count. */
  let early = false;
  addEventListener("pointerdown", (event) => (early = isSecond(event)), true);
  // A dialog that the first click opened would close at a press on its backdrop.
  addEventListener(
    "mousedown",
    (event) => early && event.target instanceof HTMLDialogElement && event.stopPropagation(),
    true,
  );
  addEventListener(
    "click",
    (event) => {
      const { target, detail } = event;
      // The keyboard and assistive software click with no detail.
      if (!detail || (target instanceof Element && target.closest(`${repeatable}, input, label`)))
        return;
      if (early) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    },
    true,
  );
}
