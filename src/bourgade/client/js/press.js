/** The latest press of a finger or of the mouse, anywhere on the page. */

/** A click comes a little after its release. */
const CLICK_DELAY_MS = 50;

/** @type {{event: PointerEvent, ended: Promise<void>} | null} */
let press = null;
let end = () => {};

addEventListener(
  "pointerdown",
  (event) => {
    end();
    press = { event, ended: new Promise((resolve) => (end = resolve)) };
  },
  true,
);
for (const type of ["pointerup", "pointercancel", "contextmenu"])
  addEventListener(type, () => setTimeout(end, CLICK_DELAY_MS), true);

/** Settles once no press within an element awaits its click. @param {Element} element */
export async function pressEnded(element) {
  const awaited = press;
  if (!(awaited?.event.target instanceof Node) || !element.contains(awaited.event.target)) return;
  await awaited.ended;
  if (press !== awaited) await pressEnded(element);
}

export const pressedWithMouse = () => press?.event.pointerType === "mouse";

/** The click itself does not say so before Safari 18.2 and Firefox 129. @param {Event} event */
export function clickedWithMouse(event) {
  return event instanceof MouseEvent && event.detail > 0 && pressedWithMouse();
}
