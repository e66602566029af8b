// The rivals' gardens, the seat's own, and what the colours score.

import { art, glance, h } from "../../dom.js";
import { distinctName } from "../../parts.js";
import { cardOf, planHeld, underWay } from "./plan.js";
import { legend } from "./tray.js";

/** @import {Card, Count, Now, Rival} from "./table.js" */

/** @param {Now} now */
export function stage(now) {
  const { table, draft } = now;
  const plots = table.gardens.map((_, row) => plot(now, row));
  return h(
    ".lawn",
    {},
    h(
      "ul.others",
      {},
      table.others.map((other) => rival(now, other)),
    ),
    h(".plots", { role: "group", "aria-label": table.words.gardens }, plots),
    draft.notes && notes(now),
    colours(now),
  );
}

/** @param {Card} card */
function plate(card, props = {}) {
  return h(`span.plate.${card.colour}`, { key: card.number, ...props }, art(card.suit), card.number);
}

/**
 * The highest card and the lowest, with every card's picture and number between them.
 * @param {Card[]} cards
 * @param {number[]} newest
 */
function grown(cards, newest = []) {
  const flags = (/** @type {Card} */ card) => ({ class: { newest: newest.includes(card.number) } });
  const scenery = cards.map((card, index) =>
    h(
      `span.${card.colour}`,
      { key: card.number, "--up": (index + 0.5) / cards.length, "--side": index % 2 },
      art(card.art),
      index > 0 && index < cards.length - 1 && plate(card, flags(card)),
    ),
  );
  const [lowest, highest] = [cards[0], cards[cards.length - 1]];
  return [
    cards.length > 1 && plate(highest, flags(highest)),
    h("span.scenery", { key: "scenery", "--count": cards.length }, scenery.reverse()),
    lowest && plate(lowest, flags(lowest)),
  ];
}

/** @param {Count[]} counts */
function colourCounts(counts) {
  return h(
    "span.counts",
    {},
    counts.map(({ suit, count, label }) => glance(label, art(suit), count)),
  );
}

/**
 * @param {Now} now
 * @param {Rival} other
 */
function rival({ table, hands }, other) {
  const newest = other.revealed.map((card) => card.number);
  const gardens = other.gardens.map(({ cards, label }) =>
    h(
      "span.ends",
      { role: "img", "aria-label": label, class: { single: cards.length < 2 } },
      grown(cards, newest),
    ),
  );
  const revealed = other.revealed.map((card) =>
    plate(card, {
      role: "img",
      "aria-label": card.text,
      title: card.text,
      class: { waiting: !card.placed, discarded: card.discarded },
    }),
  );
  return h(
    "li",
    { class: { moving: hands.seats[other.seat].waited } },
    h(
      "span.who",
      {},
      art(hands.seats[other.seat].portrait),
      distinctName(hands.seats[other.seat], hands.seats),
    ),
    h("span.gardens", {}, gardens),
    h("span.revealed", {}, revealed.length > 0 && h("small", {}, table.words.new), revealed),
    colourCounts(other.counts),
  );
}

/**
 * The button lies over the garden, so that it can be another button for another card while the garden stays.
 * @param {Now} now
 * @param {number} row
 */
function plot(now, row) {
  const { table, draft } = now;
  const { cards, title, label } = table.gardens[row];
  const planned = table.cards.filter((card) => draft.rows[card.number] === row);
  const fitOf = (/** @type {number | undefined} */ number) => {
    const card = cardOf(table, number);
    return card && !planned.includes(card) && !underWay(table) ? card.places[row] : null;
  };
  const weighed = cardOf(table, draft.over ?? draft.held);
  const fit = fitOf(weighed?.number);
  const offer = fit && (fit.beside[planned[0]?.number] ?? fit.label);
  const end = (/** @type {boolean} */ above) =>
    h(
      "span.end",
      { key: above },
      planned
        .filter((card) => card.places[row]?.above === above)
        .map((card) => plate(card, { class: { planned: true } })),
      fit?.above === above && [
        weighed && plate(weighed, { class: { ghost: true }, key: "ghost" }),
        h("span.offer", { key: "offer" }, planned.length > 0 ? `${weighed?.number}: ${offer}` : offer),
      ],
    );
  return h(
    ".plot",
    { class: { lit: fit, bare: !cards.length, single: cards.length === 1 } },
    h(
      ".growth",
      { "aria-hidden": true },
      !cards.length && h("span.title", { key: "title" }, title),
      end(true),
      grown(cards),
      end(false),
    ),
    h("button", {
      key: `${table.turn} ${draft.held}`,
      "data-row": row,
      "aria-label": [label, ...planned.map((card) => `+ ${card.name}`), offer].filter(Boolean).join(", "),
      disabled: !fitOf(draft.held) || Boolean(draft.notes),
      onclick: () => planHeld(now, row),
    }),
  );
}

/**
 * The seat's cards of each colour, what one is worth and when it is counted. It opens the notes.
 * @param {Now} now
 */
function colours({ table, draft, hands }) {
  const { words } = table;
  const items = table.colours.map(({ colour, worth, when, scored, tip }, index) => {
    const { suit, count, label } = table.counts[index];
    return h(
      `span.colour.${colour}`,
      { class: { scored }, title: tip },
      h("b", {}, glance(label, art(suit), `×${count}`)),
      h("small", {}, h("span", {}, worth), h("span", {}, when)),
    );
  });
  return h(
    "button.colours",
    {
      key: Boolean(draft.notes),
      "aria-expanded": Boolean(draft.notes),
      onclick: () => hands.change({ ...draft, notes: !draft.notes }),
    },
    h("span.unseen", {}, words.notes),
    items,
    art(draft.notes ? "icons/close" : "icons/rules", ".opener"),
  );
}

/** @param {Now} now */
function notes({ table, hands }) {
  const { words } = table;
  const blossom = table.blossom.map(({ cards, points, reached }) =>
    h("li", { class: { reached } }, h("small", {}, cards), h("b", {}, points)),
  );
  return h(
    "section.scoring",
    { tabindex: 0, "aria-label": words.notes },
    h("h2", {}, words.scored),
    table.picking && h("p", {}, words.passing),
    h("h2", {}, words.blossom),
    h("ol.blossom.pink", {}, blossom),
    table.others.map((other) =>
      h("p.tally", {}, h("b", {}, hands.seats[other.seat].name), colourCounts(other.counts)),
    ),
    table.colours.map(({ tip }) => h("p", {}, tip)),
    legend(table),
    h("p", {}, words.skipping),
  );
}
