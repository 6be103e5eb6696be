/** Mouse and touch on the board: drag to carry a stack or to pan, wheel or pinch to zoom, hold to ask. */

/** A press that strays farther, in pixels, is a drag and not a click. */
const DRAG = 7;
const LONG_PRESS_MS = 500;
/** A stack that is carried this near the edge, in pixels, makes the map slide. */
const EDGE = 28;
const SLIDE = 5;
const RIGHT_BUTTON = 2;

/**
 * @param {HTMLElement} surface
 * @param {import("./camera.js").Camera} camera
 * @param {{click: (event: MouseEvent) => void, ask: (event: MouseEvent) => void,
 *   hover: (event: PointerEvent | null) => void, grab: (event: PointerEvent) => boolean,
 *   carry: (event: PointerEvent) => void, drop: (event: PointerEvent | null) => void}} on
 * @param {AbortSignal} signal
 */
export function listenToGestures(surface, camera, on, signal) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pressed = new Map();
  let dragging = false;
  /** The press has been used for something else, so its click is ignored. */
  let spent = false;
  let holding = 0;
  /** @type {PointerEvent | null} */
  let first = null;
  /** The last event of the pointer that carries a stack. @type {PointerEvent | null} */
  let carrying = null;
  let sliding = 0;

  function slide() {
    if (!carrying) return;
    const { left, top, right, bottom } = surface.getBoundingClientRect();
    /** @type {(at: number, low: number, high: number) => number} */
    const push = (at, low, high) => SLIDE * (Number(at < low + EDGE) - Number(at > high - EDGE));
    const [dx, dy] = [push(carrying.clientX, left, right), push(carrying.clientY, top, bottom)];
    if (dx || dy) {
      camera.pan(dx, dy);
      on.carry(carrying);
    }
    sliding = requestAnimationFrame(slide);
  }

  /** @param {PointerEvent | null} event None if the stack is put back. */
  function drop(event) {
    if (!carrying) return;
    carrying = null;
    cancelAnimationFrame(sliding);
    on.drop(event);
  }

  /** Put the stack back. The rest of the press does nothing. */
  function cancel() {
    if (!carrying) return;
    pressed.clear();
    dragging = false;
    surface.classList.remove("dragging");
    drop(null);
  }

  const grip = () => {
    const [a, b = a] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.isPrimary) pressed.clear();
    spent = !event.isPrimary;
    if (event.button !== 0) return;
    first = event;
    pressed.set(event.pointerId, { x: event.clientX, y: event.clientY });
    clearTimeout(holding);
    if (pressed.size > 1 || event.pointerType === "mouse") return;
    holding = setTimeout(() => {
      spent = true;
      on.ask(event);
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    // A second button of the mouse comes as a move, not as a press.
    if (event.buttons & RIGHT_BUTTON) cancel();
    const last = pressed.get(event.pointerId);
    if (!last) return event.pointerType === "mouse" ? on.hover(event) : undefined;
    const strayed = Math.hypot(event.clientX - last.x, event.clientY - last.y);
    if (!dragging && pressed.size === 1 && strayed < DRAG) return;
    if (!dragging) on.hover(null);
    if (!dragging && pressed.size === 1 && first?.isPrimary && on.grab(first)) {
      carrying = event;
      slide();
    }
    dragging = spent = true;
    clearTimeout(holding);
    surface.setPointerCapture(event.pointerId);
    surface.classList.add("dragging");
    if (carrying) return on.carry((carrying = event));
    const before = grip();
    pressed.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const after = grip();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread && after.spread)
      camera.magnify(after.spread / before.spread, camera.toMap(after.x, after.y));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    drop(event.type === "pointerup" ? event : null);
    pressed.delete(event.pointerId);
    clearTimeout(holding);
    if (pressed.size) return;
    dragging = false;
    surface.classList.remove("dragging");
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    const factor = Math.exp(-Math.max(-200, Math.min(200, pixels * (event.ctrlKey ? 6 : 1))) / 500);
    camera.magnify(factor, camera.toMap(event.clientX, event.clientY));
  }

  /** @param {MouseEvent} event */
  function menu(event) {
    event.preventDefault();
    cancel();
    clearTimeout(holding);
    if (!spent) on.ask(event);
    spent = true;
  }

  /**
   * A click made by assistive software has no press of its own, and no detail.
   * @param {MouseEvent} event
   */
  function click(event) {
    if (!spent || event.detail === 0) on.click(event);
  }

  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerleave", () => on.hover(null), { signal });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
  surface.addEventListener("contextmenu", menu, { signal });
  surface.addEventListener("click", click, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", release, { signal });
  window.addEventListener("pointerdown", cancel, { signal, capture: true });
  window.addEventListener("blur", cancel, { signal });
  window.addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
  signal.addEventListener("abort", () => clearTimeout(holding));
}
