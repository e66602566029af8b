// Keeps the place of a screen reader or the keyboard when the control that had it goes, or is disabled.

/** Where the focus last was on the screen, and in the sheet over it. @type {(HTMLElement | undefined)[]} */
const places = [];
const root = document.documentElement;

// Safari gives a button no focus when it is pressed.
for (const type of ["focusin", "click"]) addEventListener(type, note, true);
addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);
addEventListener("keydown", () => root.classList.add("keyboard"), true);

/** @param {Event} event */
function note({ target }) {
  const control = target instanceof Element && target.closest("button, a, input, [tabindex]");
  if (control instanceof HTMLElement) places[control.closest("dialog") ? 1 : 0] = control;
}

/**
 * The focus goes to the control of the same `name`, or else to the game's next step, or else to the title.
 * @param {() => string[]} redraw returns the selectors of the next step, the best first
 */
export function keepingFocus(redraw) {
  const [screen, covered] = [document.querySelector("main"), document.querySelector("dialog")];
  const steps = redraw();
  const sheet = document.querySelector("dialog");
  const place = places[sheet ? 1 : 0];
  if (sheet ? sheet !== covered : !place && !covered) return;
  if (place?.isConnected && !place.matches(":disabled")) {
    if (!sheet && (covered || document.activeElement === document.body)) place.focus({ preventScroll: true });
    return;
  }
  const successors = [`[name="${place?.getAttribute("name")}"]:enabled`, ...steps];
  const layer = sheet ?? document;
  focus(layer, [...(screen?.isConnected ? successors : []), "h1, h2"]);
}

/**
 * Saves a screen reader the long way to the control that comes next. The arrow keys keep their place.
 * @param {string[]} selectors the best first
 */
export function leadTo(...selectors) {
  if (!root.matches(".keyboard")) focus(document, selectors);
}

/**
 * @param {ParentNode} layer
 * @param {string[]} selectors the first that finds something decides
 */
function focus(layer, selectors) {
  const element = selectors.map((each) => layer.querySelector(each)).find(Boolean);
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
