// The keys and the mouse at a game's table.

import { centre } from "../dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Listen to the keys while a game's table is shown with nothing in front of it.
 * @param {string} game
 * @param {(event: KeyboardEvent) => unknown} handle returns something if it has used the key
 */
export function onKey(game, handle) {
  document.addEventListener("keydown", (event) => {
    const shortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (shortcut || document.querySelector("dialog") || !document.querySelector(`.table.${game}`)) return;
    if ((event.key === "Enter" && event.repeat) || handle(event)) event.preventDefault();
  });
}

/** @param {string} selector */
export function buttons(selector) {
  return /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(`${selector}:enabled`)]);
}

/** @param {HTMLElement | undefined} button */
export function press(button) {
  button?.click();
  return button;
}

/**
 * While Enter is down, only the control that has the focus may be clicked, so another waits for its release.
 * @param {HTMLElement | undefined} button
 */
export function pressOnRelease(button) {
  addEventListener("keyup", () => button?.isConnected && button.click(), { once: true });
}

/**
 * Where an arrow key leads: to the nearest control that way, or at first to the first of them.
 * @param {string} key
 * @param {HTMLElement[]} controls
 * @param {Element | null | undefined} from
 */
export function neighbour(key, controls, from) {
  const way = ARROWS[key];
  if (!way || !from) return way && controls[0];
  const [x, y] = centre(from);
  const ahead = controls.flatMap((control) => {
    const [toX, toY] = centre(control);
    const along = (toX - x) * way[0] + (toY - y) * way[1];
    const aside = Math.abs((toX - x) * way[1] + (toY - y) * way[0]);
    return along > 8 ? [{ control, distance: along + 2 * aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.control;
}

/**
 * Handlers that tell when a mouse comes over an element and leaves it. A finger does neither.
 * @param {(over: boolean) => void} tell
 */
export function hovering(tell) {
  const handler = (/** @type {boolean} */ over) => (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && tell(over);
  return { onpointerenter: handler(true), onpointerleave: handler(false) };
}
