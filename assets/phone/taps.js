// A tap means what was on the screen when the finger started. A mouse and keys are held to the same.

import { centre, controls, meaning } from "./dom.js";

/** Milliseconds in which a finger cannot have answered to something new. */
const REFLEX = 500;
// In pixels.
const SAME_PLACE = 32;
const NEAR_MISS = 20;

/**
 * @typedef {Map<Element, {meaning: string, box: DOMRect}>} Seen the controls that could be used
 * @typedef {{x: number, y: number, time: number, seen: Seen}} Press
 */

/** @type {Press | undefined} */
let press;
/** The last press that counted, with the time of its click. @type {Press | undefined} */
let counted;
let clicking = false;
let interruptedAt = -REFLEX;

export function guardTaps() {
  addEventListener("pointerdown", (event) => begin(event.clientX, event.clientY, event.timeStamp), true);
  addEventListener("pointercancel", forget, true);
  addEventListener("keydown", pressKey, true);
  addEventListener("click", judge, true);
  addEventListener("click", () => {
    clicking = false;
  });
}

/** A sheet that no click has asked for takes none until there has been time to see it. */
export function noteNewSheet() {
  interruptedAt = clicking ? -REFLEX : performance.now();
}

function forget() {
  press = undefined;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLButtonElement) || !["Enter", " "].includes(key)) forget();
  else if (event.repeat) event.preventDefault();
  else begin(...centre(target), event.timeStamp);
}

/**
 * The second tap of a double tap was aimed at what the first one saw, and does not use the same control again.
 * @param {number} x
 * @param {number} y
 * @param {number} time
 */
function begin(x, y, time) {
  const first = counted;
  const second = first && time - first.time < REFLEX && Math.hypot(x - first.x, y - first.y) < SAME_PLACE;
  press = { x, y, time, seen: second ? first.seen : look() };
}

/** @returns {Seen} */
function look() {
  return new Map(
    controls().map((each) => [each, { meaning: meaning(each), box: each.getBoundingClientRect() }]),
  );
}

/**
 * A click that no press has made counts. It comes from a screen reader, a form or a game's own key.
 * @param {MouseEvent} event
 */
function judge(event) {
  const control = event.target instanceof Element && event.target.closest("button, a, dialog");
  clicking = !event.isTrusted || !press || !control || aimedAt(control, press);
  if (!clicking) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.isTrusted && press && control) {
    counted = { ...press, time: event.timeStamp };
    counted.seen.delete(control);
  }
  forget();
}

/**
 * @param {Element} control
 * @param {Press} press
 */
function aimedAt(control, { x, y, time, seen }) {
  const was = seen.get(control);
  if (was?.meaning !== meaning(control)) return false;
  if (control.localName !== "a" && time - interruptedAt < REFLEX) return false;
  const { left, right, top, bottom } = was.box;
  const besideSheet = control.localName === "dialog";
  return besideSheet || Math.max(left - x, x - right, top - y, y - bottom) < NEAR_MISS;
}
