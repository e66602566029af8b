// Keeps the keyboard's place when the control that had it goes, or is disabled for a while.

import { centre } from "./dom.js";

/** For the screen and for a sheet over it: where the focus last was on a control, and what lay round it. */
/** @type {Map<boolean, {point: [number, number], line: HTMLElement[]}>} */
const places = new Map();

addEventListener("pointerdown", () => places.clear(), true);

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  if (focused?.matches("button:enabled:focus-visible, a:focus-visible")) {
    places.set(Boolean(focused.closest("dialog")), { point: centre(focused), line: lineage(focused) });
  }
  redraw();
  const place = places.get(Boolean(document.querySelector("dialog")));
  const line = place?.line.filter((each) => each.isConnected && !each.matches(":disabled"));
  if (!place || !line?.length || document.activeElement?.matches("button:enabled, a, input")) return;
  const successor = document.elementFromPoint(...place.point)?.closest("button:enabled");
  const next = line[0] !== place.line[0] && successor instanceof HTMLElement ? successor : line[0];
  if (next.tabIndex < 0) next.tabIndex = -1; // a mere container, from which Tab goes on
  next.focus({ preventScroll: true });
}

/**
 * @param {Element | null} element
 * @returns {HTMLElement[]} it and its ancestors, inside the body
 */
function lineage(element) {
  const inside = element instanceof HTMLElement && element !== document.body;
  return inside ? [element, ...lineage(element.parentElement)] : [];
}
