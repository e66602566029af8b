// Describing elements, and bringing the document in line. Text only ever becomes text nodes.

/** @type {WeakMap<Node, Spec>} */
const specs = new WeakMap();

/**
 * @param {string} selector a tag and its classes, such as `button.primary`
 * @param {Record<string, unknown>} props attributes, `on…` handlers, `--` properties, and a `key`
 * @param {Child[]} children
 * @returns {Spec}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const flags = Object.entries(props.class ?? {}).flatMap(([name, on]) => (on ? [name] : []));
  const className = [...classes, ...flags].join(" ") || undefined;
  return { tag: tag || "div", props: { ...props, class: className }, children: flatten(children) };
}

/**
 * In full, because a style sheet would read a relative address from its own folder.
 * @param {string} name
 */
export function artAddress(name) {
  return new URL(`art/${name}.svg`, document.baseURI).href;
}

/**
 * A picture that says nothing which the words beside it do not. `lower+upper` lays one over another.
 * @param {string} name
 */
export function art(name, classes = "", props = {}) {
  const [lower, upper] = name.split("+");
  const beneath = upper ? { class: { layered: true }, "--lower": `url("${artAddress(lower)}")` } : {};
  const src = artAddress(upper ?? lower);
  return h(`img${classes}`, { src, alt: "", draggable: "false", ...beneath, ...props });
}

/** The attributes of what a screen reader is told in other words. */
export const SILENT = { "aria-hidden": true };

/** @param {string} words that only a screen reader meets */
export function unseen(words) {
  return h("span.unseen", {}, words);
}

/**
 * A title that only a screen reader meets, and can jump to.
 * @param {string} title
 */
export function heading(title) {
  return h("h2.unseen", { tabindex: -1 }, title);
}

/**
 * A name for a screen reader, from those of its parts that there are.
 * @param {Child[]} parts
 */
export function phrases(...parts) {
  return parts.filter(Boolean).join(", ");
}

/** All that can be used now. A sheet covers the rest, and is one itself, since a tap beside it closes it. */
export function controls() {
  const sheet = document.querySelector("dialog");
  return [...(sheet ?? document).querySelectorAll("button:enabled, a"), ...(sheet ? [sheet] : [])];
}

/**
 * What a control stands for: its key, or else its label.
 * @param {Element} control
 */
export function meaning(control) {
  const spec = specs.get(control);
  return spec ? String(spec.props.key ?? wording(spec)) : "";
}

/**
 * @param {Element} element
 * @returns {[number, number]}
 */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Spec | string} spec
 * @returns {string}
 */
function wording(spec) {
  if (typeof spec === "string") return spec;
  return String(spec.props["aria-label"] ?? spec.children.map(wording).join(""));
}

/**
 * Elements that stay are kept, and with them the focus, a half-typed name and a finger's touch.
 * @param {Element} parent
 * @param {Child} wanted
 */
export function render(parent, wanted) {
  const unused = [...parent.childNodes];
  const nodes = flatten([wanted]).map((spec) => {
    const index = unused.findIndex((node) => identity(specs.get(node) ?? "") === identity(spec));
    return update(index < 0 ? undefined : unused.splice(index, 1)[0], spec);
  });
  for (const node of unused) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Child[]} children
 * @returns {(Spec | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {Spec | string} spec */
function identity(spec) {
  return typeof spec === "string" ? "" : `${spec.tag} ${spec.props.key ?? ""}`;
}

/**
 * @param {Node | undefined} node
 * @param {Spec | string} spec
 */
function update(node, spec) {
  if (typeof spec === "string") {
    const text = node instanceof Text ? node : new Text(); // a browser's translation leaves `font` elements
    if (text.nodeValue !== spec) text.nodeValue = spec;
    return text;
  }
  const element = node instanceof HTMLElement ? node : document.createElement(spec.tag);
  const { props: before = {}, children = [] } = specs.get(element) ?? {};
  for (const name of Object.keys({ ...before, ...spec.props })) {
    if (name !== "key" && before[name] !== spec.props[name]) assign(element, name, spec.props[name]);
  }
  specs.set(element, spec);
  // Text that has not changed is left as it is, and so stays translated.
  const sameText = spec.children.every((child, at) => typeof child === "string" && child === children[at]);
  if (!sameText || children.length !== spec.children.length) render(element, spec.children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function assign(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: listener(value) });
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === undefined || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * A handler that returned false would cancel the event, such as a tap on a link inside its element.
 * @param {unknown} handler
 */
function listener(handler) {
  return typeof handler === "function" ? (/** @type {Event} */ event) => void handler(event) : null;
}
