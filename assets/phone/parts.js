// Small pieces that several screens and sheets show.

import { art, h, SILENT, unseen } from "./dom.js";
import { languageAfter } from "./state.js";

/** Names that begin with so many of the same letters may be cut until they read alike. */
const ALIKE = 2;

/**
 * What is wrong with the connection, or else why the table stands still.
 * @param {State} state
 */
export function trouble({ link, words, page, calledOff, far, queue }) {
  if (link === "seated") return page?.status;
  if (link === "closed" && calledOff) return calledOff;
  if (link === "closed" && page?.play?.result?.window === false) return words.closedByItself;
  if (link === "unreachable" && far) return words.unreachableFar;
  if (link === "queued" && queue && Object.keys(queue.seats).length) {
    return queue.claim === null ? words.whichSeat : words.claiming;
  }
  return link === "new" ? "" : words[link];
}

/**
 * A table that has closed cannot word its last page again.
 * @param {State} state
 * @param {Actions} actions
 */
export function languageButton({ page, link, language, otherLanguage }, actions) {
  if (page && ["closed", "left"].includes(link)) return null;
  const props = { name: "language", lang: languageAfter(language), onclick: actions.switchLanguage };
  return h("button.language", props, otherLanguage);
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {(() => void) | false} onclick
 */
export function iconButton(icon, label, onclick) {
  const props = {
    key: icon,
    name: icon,
    "aria-label": label,
    title: label,
    onclick: onclick || null,
    disabled: !onclick,
  };
  return h("button.icon", props, art(`icons/${icon}`));
}

/**
 * A name that loses its middle, where there is no room, if its end is what tells it from another.
 * @param {{name: string}} named
 * @param {{name: string}[]} all
 */
export function distinctName(named, all) {
  const letters = [...named.name];
  const shared = (/** @type {string[]} */ other) => letters.findIndex((each, at) => each !== other[at]);
  const cut = Math.max(...all.map((other) => shared([...other.name])));
  if (cut < ALIKE) return h("span.name", { title: named.name }, named.name);
  const parts = [letters.slice(0, cut), letters.slice(cut)].map((part) => h("span", SILENT, part.join("")));
  return h("span.name.parted", { title: named.name }, unseen(named.name), parts);
}

/**
 * The portraits of a side's players, or the marker of a side that nobody plays.
 * @param {Page} page
 * @param {Side} side
 */
export function faces(page, side) {
  const pictures = side.seats.map((seat) => page.seats[seat].portrait);
  return (pictures.length ? pictures : side.marks).map((name) => art(name));
}

/**
 * A sheet. The focus begins on its title, so that a key which was on its way presses nothing.
 * @param {{key: string, title: string, close?: () => void, footer?: Child, full?: boolean}} about
 *   without `close`, only its own buttons end it
 * @param {Words} words
 * @param {Child[]} body
 */
export function dialog({ key, title, close, footer, full }, words, ...body) {
  const props = {
    key,
    class: { full },
    role: close ? undefined : "alertdialog",
    "aria-label": title,
    "aria-describedby": close ? undefined : "asked",
    /** @param {Event} event a tap on the dialog itself is one beside its paper */
    onclick: (event) => event.target === event.currentTarget && close?.(),
    /** @param {Event} event */
    oncancel: (event) => close || event.preventDefault(),
    /** @param {Event & {target: HTMLDialogElement}} event a browser closes any dialog at the second Esc */
    onclose: ({ target }) => target.isConnected && (close ? close() : target.showModal()),
  };
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  return h(
    "dialog",
    props,
    h("header", { role: "none" }, heading, close && iconButton("close", words.close, close)),
    h(".body", { id: "asked", tabindex: 0 }, body),
    footer && h("footer", { role: "none" }, footer),
  );
}
