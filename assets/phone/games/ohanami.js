// Ohanami: the hand, the seat's gardens and the ends of the others'. ohanami/phone.py sends the table.

import { art, glance, h } from "../dom.js";

const ONE_ROW = 4; // cards

/**
 * @typedef {{number: number, colour: string, suit: string, art: string, name: string}} Card
 * @typedef {{above: boolean, label: string, beside: Record<number, string>}} Fit
 * @typedef {Card & {places: (Fit | null)[], fitting: string, advice: string, discard: string}} OwnCard
 * @typedef {{cards: Card[], title: string, label: string}} Garden lowest first
 * @typedef {number | null} Row a garden, or null for the discard box
 * @typedef {object} Table
 * @property {number} turn
 * @property {number} step which falls when a move is taken back
 * @property {boolean} picking
 * @property {OwnCard[]} cards
 * @property {number[] | null} picked
 * @property {Garden[]} gardens
 * @property {{suit: string, count: number, label: string}[]} counts
 * @property {{seat: number, gardens: Garden[], cards: Card[]}[]} others
 * @property {{cards: number[], move: object}[]} picks
 * @property {{card: number, row: Row, order: number, move: object}[]} places
 * @property {Record<"hand" | "gardens" | "discard" | "pick" | "pickMore" | "planned"
 *   | "ready" | "done" | "confirmPick" | "confirmPlan" | "again", string>} words
 * @typedef {object} Draft
 * @property {number} turn
 * @property {number} step
 * @property {number[]} chosen oldest first
 * @property {Record<number, Row>} rows the plan
 * @property {number} [held] the card that a tap on a garden would plan
 * @property {boolean} [ready] whether the plan is to be played without another word
 */

/** @type {GameScript<Table, Draft>["follow"]} */
export function follow(table, draft) {
  const { turn, step } = table;
  /** @type {Draft} */
  const old = draft?.turn === turn && draft.step <= step ? draft : { turn, step, chosen: [], rows: {} };
  const offered = table.cards.map((card) => card.number);
  const settled = table.picking ? table.picked : offered;
  const chosen = settled ?? old.chosen.filter((card) => offered.includes(card));
  const rows = Object.fromEntries(chosen.filter((card) => card in old.rows).map((c) => [c, old.rows[c]]));
  const held = chosen.find((card) => card === old.held) ?? unplanned(chosen, rows) ?? chosen.at(-1);
  return { turn, step, chosen, rows, held, ready: old.ready && unplanned(chosen, rows) === undefined };
}

/** @type {NonNullable<GameScript<Table, Draft>["due"]>} */
export function due(table, draft) {
  const planned = table.places.filter((place) => draft.ready && draft.rows[place.card] === place.row);
  return planned.sort((one, other) => one.order - other.order)[0]?.move;
}

/** @type {GameScript<Table, Draft>["draw"]} */
export function draw(table, draft, hands) {
  const counts = table.counts.map(({ suit, count, label }) => h("li", {}, glance(label, art(suit), count)));
  const stage = [
    h(
      "ul.others",
      {},
      table.others.map((other) => neighbour(other, hands.seats[other.seat])),
    ),
    h(
      ".plots",
      { role: "group", "aria-label": table.words.gardens },
      table.gardens.map((_, row) => plot(table, draft, hands, row)),
    ),
    h("ul.counts", {}, counts),
  ];
  return { stage, tray: tray(table, draft, hands) };
}

/**
 * @param {number[]} chosen
 * @param {Record<number, Row>} rows
 */
function unplanned(chosen, rows) {
  return chosen.find((card) => !(card in rows));
}

/**
 * A plan finished ahead of the seat's turn is played when that comes. One made in it waits for a word.
 * @param {Table} table
 * @param {Draft} draft
 * @param {Row} row
 * @returns {Draft}
 */
function planning(table, draft, row) {
  const rows = { ...draft.rows, [draft.held ?? 0]: row };
  return { ...draft, rows, held: unplanned(draft.chosen, rows) ?? draft.held, ready: !table.places.length };
}

/**
 * A third card takes the place of one that has no plan, or else of the older.
 * @param {Table} table
 * @param {Draft} draft
 * @param {number} card
 * @returns {Draft}
 */
function choosing(table, draft, card) {
  const { chosen, rows } = draft;
  const room = table.picks[0].cards.length;
  if (chosen.includes(card)) return { ...draft, chosen: chosen.filter((other) => other !== card) };
  const leaving = chosen.length < room ? undefined : (unplanned(chosen, rows) ?? chosen[0]);
  return { ...draft, chosen: [...chosen.filter((other) => other !== leaving), card], held: card };
}

/** @param {Card} card */
function plate(card, classes = "") {
  return h(`span.plate.${card.colour}${classes}`, { key: card.number }, art(card.suit), card.number);
}

/**
 * @param {Table["others"][number]} other
 * @param {Seat} seat
 */
function neighbour(other, seat) {
  const ends = other.gardens.map(({ cards, label }) =>
    h("span.ends", { role: "img", "aria-label": label }, cards.map((card) => plate(card)).reverse()),
  );
  const shown = other.cards.map((card) => plate(card));
  return h(
    "li",
    {},
    h("span.who", {}, art(seat.portrait), h("span.name", {}, seat.name), shown),
    h("span.gardens", {}, ends),
  );
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 * @param {number} row
 */
function plot(table, draft, hands, row) {
  const { cards, title, label } = table.gardens[row];
  const planned = table.cards.filter((card) => draft.rows[card.number] === row).reverse();
  const held = table.cards.find((card) => card.number === draft.held);
  const fit = held && !planned.includes(held) ? held.places[row] : null;
  const offer = fit && (fit.beside[planned[0]?.number] ?? fit.label);
  const whose = planned.length > 0 && h("span", {}, `${draft.held}:`); // or it reads as the planned card's
  const end = (/** @type {boolean} */ above) =>
    h(
      "span.end",
      {},
      planned.filter((card) => card.places[row]?.above === above).map((card) => plate(card, ".planned")),
      fit?.above === above && h("span.offer", {}, whose, offer),
    );
  const scenery = cards.map((card, index) =>
    art(card.art, "", { key: card.number, "--up": (index + 0.5) / cards.length, "--side": index % 2 }),
  );
  return h(
    "button.plot",
    {
      class: { lit: fit, bare: !cards.length, single: cards.length === 1 },
      "data-row": row,
      "aria-label": [label, ...planned.map((card) => `+ ${card.name}`), offer].filter(Boolean).join(", "),
      disabled: !fit,
      onclick: () => hands.change(planning(table, draft, row)),
    },
    !cards.length && h("span.title", {}, title),
    end(true),
    cards.length > 1 && plate(cards[cards.length - 1]),
    h("span.scenery", { "--count": cards.length }, scenery.reverse()),
    cards.length > 0 && plate(cards[0]),
    end(false),
  );
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 */
function tray(table, draft, hands) {
  const { words } = table;
  const open = table.picking && !table.picked;
  const cards = table.cards.filter((card) => open || draft.chosen.includes(card.number));
  const down = cards.length > ONE_ROW ? 2 : 1;
  const held = table.cards.find((card) => card.number === draft.held);
  const discard = {
    "data-row": "none",
    disabled: draft.held === undefined || draft.rows[draft.held] === null,
    onclick: () => hands.change(planning(table, draft, null)),
  };
  return [
    h(
      ".hand",
      {
        role: "group",
        "aria-label": words.hand,
        class: { kept: !open },
        "--down": down,
        "--across": Math.ceil(cards.length / down) || 1,
        key: `${table.turn} ${open}`,
      },
      cards.map((card) => handCard(table, draft, hands, card, open)),
    ),
    h("p.advice", { role: "status" }, advice(table, draft)),
    h(
      ".actions",
      {},
      cards.length > 0 && h("button.discard", discard, art("ohanami/box"), held?.discard ?? words.discard),
      nextStep(table, draft, hands),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 * @param {OwnCard} card
 * @param {boolean} open whether the pick is still to be made
 */
function handCard(table, draft, hands, card, open) {
  const { number } = card;
  const row = draft.rows[number];
  const fits = card.places.map((fit, each) => h("i", { class: { fits: fit, planned: each === row } }));
  return h(
    `button.card.${card.colour}`,
    {
      key: number,
      class: { held: number === draft.held },
      "data-card": number,
      "aria-label": `${card.name}, ${row === null ? table.words.discard : card.fitting}`,
      "aria-pressed": open ? draft.chosen.includes(number) : number === draft.held,
      onclick: () => hands.change(open ? choosing(table, draft, number) : { ...draft, held: number }),
    },
    h("b", {}, art(card.suit), number),
    art(row === null ? "ohanami/box" : card.art, ".scene"),
    h("span.dots", {}, fits),
  );
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
function advice({ words, picking, picked, cards }, { chosen, rows, held, ready }) {
  if (!chosen.length) return picking ? words.pick : words.done;
  if (picking && chosen.length === 1) return words.pickMore;
  if (unplanned(chosen, rows) !== undefined) return cards.find((card) => card.number === held)?.advice;
  return ready && (picked || !picking) ? words.ready : words.planned;
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 */
function nextStep(table, draft, hands) {
  const { words } = table;
  if (table.picked) return h("button.again", { disabled: hands.busy, onclick: hands.withdraw }, words.again);
  if (table.picking) {
    const pick = table.picks.find(({ cards }) => cards.every((card) => draft.chosen.includes(card)));
    const onclick = () => pick && hands.play(pick.move);
    return h("button.primary", { disabled: !pick || hands.busy, onclick }, words.confirmPick);
  }
  const disabled = draft.ready || unplanned(draft.chosen, draft.rows) !== undefined;
  const onclick = () => hands.change({ ...draft, ready: true });
  return table.places.length > 0 && h("button.primary", { disabled, onclick }, words.confirmPlan);
}
