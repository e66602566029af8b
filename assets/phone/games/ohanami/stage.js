// The rivals' gardens, the seat's own, and what the colours score.

import { art, h, heading, phrases, SILENT, unseen } from "../../dom.js";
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
    heading(table.words.rivals),
    h(
      "ul.others",
      {},
      table.others.map((other) => rival(now, other)),
    ),
    heading(table.words.gardens),
    h(".plots", {}, plots),
    colours(now),
    draft.notes && notes(now),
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
    SILENT,
    counts.map(({ suit, count }) => h("span.glance", {}, art(suit), count)),
  );
}

/**
 * @param {Now} now
 * @param {Rival} other
 */
function rival({ table, hands }, other) {
  const newest = other.revealed.map((card) => card.number);
  const gardens = other.gardens.map(({ cards }) =>
    h("span.ends", { class: { single: cards.length < 2 } }, grown(cards, newest)),
  );
  const revealed = other.revealed.map((card) =>
    plate(card, {
      title: card.text,
      class: { waiting: !card.placed, discarded: card.discarded },
    }),
  );
  return h(
    "li",
    { class: { moving: hands.seats[other.seat].waited } },
    unseen(other.label),
    h(
      "span.who",
      SILENT,
      art(hands.seats[other.seat].portrait),
      distinctName(hands.seats[other.seat], hands.seats),
    ),
    h("span.gardens", SILENT, gardens),
    h("span.revealed", SILENT, revealed.length > 0 && h("small", {}, table.words.new), revealed),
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
  const said = [label, ...planned.map((card) => card.planned), offer && `${weighed?.name}: ${offer}`];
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
      SILENT,
      !cards.length && h("span.title", { key: "title" }, title),
      end(true),
      grown(cards),
      end(false),
    ),
    h("button", {
      key: `${table.turn} ${draft.held}`,
      "data-row": row,
      "aria-label": said.filter(Boolean).join(". "),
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
    const { suit, count } = table.counts[index];
    return h(
      `span.colour.${colour}`,
      { class: { scored }, title: tip, ...SILENT },
      h("b", {}, h("span.glance", {}, art(suit), `×${count}`)),
      h("small", {}, h("span", {}, worth), h("span", {}, when)),
    );
  });
  return h(
    "button.colours",
    {
      key: Boolean(draft.notes),
      name: "notes",
      "aria-expanded": Boolean(draft.notes),
      onclick: () => hands.change({ ...draft, notes: !draft.notes }),
    },
    unseen(phrases(words.notes, ...table.counts.map(({ count, label }) => count > 0 && label))),
    items,
    art(draft.notes ? "icons/close" : "icons/rules", ".opener"),
  );
}

/** @param {Now} now */
function notes({ table, hands }) {
  const { words } = table;
  const blossom = table.blossom.map(({ cards, points, label, reached }) =>
    h("li", { class: { reached } }, h("small", SILENT, cards), h("b", SILENT, points), unseen(label)),
  );
  return h(
    "section.scoring",
    { tabindex: 0, "aria-label": words.notes },
    h("h2", {}, words.scored),
    table.picking && h("p", {}, words.passing),
    h("h2", {}, words.blossom),
    h("ol.blossom.pink", {}, blossom),
    table.others.map((other) =>
      h("p.tally", SILENT, h("b", {}, hands.seats[other.seat].name), colourCounts(other.counts)),
    ),
    table.colours.map(({ tip }) => h("p", {}, tip)),
    legend(table),
    h("p", {}, words.skipping),
  );
}
