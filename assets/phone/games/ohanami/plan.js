// Choosing two cards and their places, and handing the finished plan to the host.

/** @import {Draft, Now, Row, Rows, Table} from "./table.js" */

/**
 * A card that fits no garden is planned for the discard box at once, and the last two need no choosing.
 * @type {GameScript<Table, Draft>["follow"]}
 */
export function follow(table, draft) {
  const { turn, step, cards } = table;
  /** @type {Draft} */
  const old = draft?.turn === turn && draft.step <= step ? draft : { turn, step, chosen: [], rows: {} };
  const offered = cards.map((card) => card.number);
  const settled = choosing(table) ? null : (table.picked ?? offered);
  const chosen = settled ?? old.chosen.filter((card) => offered.includes(card));
  const fitting = chosen.filter((card) => cardOf(table, card)?.places.some(Boolean));
  const seen = JSON.stringify(table.plan);
  const known = (seen !== old.seen && table.plan) || old.rows;
  /** @type {Rows} */
  const rows = {};
  for (const card of chosen) {
    if (!fitting.includes(card)) rows[card] = null;
    else if (known[card] === null || cardOf(table, card)?.places[known[card]]) rows[card] = known[card];
  }
  const held = fitting.find((card) => card === old.held) ?? unplanned(chosen, rows) ?? fitting.at(-1);
  const over = choosing(table) ? old.over : undefined;
  const called = table.places.length > 0;
  const notes = old.notes && called === old.called; // they give way to the gardens when the turn comes
  return { turn, step, chosen, rows, seen, held, over, called, notes };
}

/**
 * Whether there are still cards to choose among.
 * @param {Table} table
 */
export function choosing(table) {
  return !table.picked && table.picks.length > 1;
}

/**
 * @param {Table} table
 * @param {number | undefined} number
 */
export function cardOf(table, number) {
  return table.cards.find((card) => card.number === number);
}

/**
 * @param {number[]} chosen
 * @param {Rows} rows
 */
export function unplanned(chosen, rows) {
  return chosen.find((card) => !(card in rows));
}

/**
 * What is planned so far, in an order in which it can be played.
 * @param {Table} table
 * @param {Draft} draft
 */
export function steps(table, { chosen, rows }) {
  const planned = table.cards.flatMap((card) => {
    const row = rows[card.number];
    const fit = row === null ? { ...card.discarding, after: [] } : card.places[row];
    if (!fit) return [];
    const waits = fit.after.some((other) => chosen.includes(other) && rows[other] === row);
    return [{ written: fit.written, text: fit.text, spoken: fit.spoken, waits }];
  });
  return planned.sort((one, other) => Number(one.waits) - Number(other.waits));
}

/** @param {Draft} draft */
export function finished({ chosen, rows }) {
  return chosen.length > 0 && unplanned(chosen, rows) === undefined;
}

/**
 * Whether the host has the very plan that is shown.
 * @param {Now} now
 */
export function atHost({ table, draft }) {
  return finished(draft) && draft.chosen.every((card) => table.plan?.[card] === draft.rows[card]);
}

/**
 * Whether it is too late to change the plan, since the host is playing it.
 * @param {Table} table
 */
export function underWay(table) {
  return table.places.length > 0 && table.plan !== null;
}

/** @param {Now} now */
export function send({ table, draft, hands }) {
  if (finished(draft)) hands.plan(steps(table, draft).map((step) => step.written));
}

/**
 * A plan that is finished between the pick and the seat's turn goes to the host at once.
 * One made before the pick goes with that, and one made in the turn waits to be confirmed.
 * @param {Now} now
 * @param {Row} row
 */
export function planHeld({ table, draft, hands }, row) {
  const rows = { ...draft.rows, [draft.held ?? 0]: row };
  const next = { ...draft, rows, held: unplanned(draft.chosen, rows) ?? draft.held };
  hands.change(next);
  if (table.picked || (!table.picking && !table.places.length)) send({ table, draft: next, hands });
}

/**
 * A third card takes the place of one that has no plan, or else of the older.
 * @param {Now} now
 * @param {number} card
 */
export function choose({ table, draft, hands }, card) {
  const { chosen, rows } = draft;
  const without = (/** @type {number | undefined} */ leaving) => chosen.filter((other) => other !== leaving);
  if (chosen.includes(card)) return hands.change({ ...draft, chosen: without(card) });
  const full = chosen.length === table.picks[0].cards.length;
  const leaving = full ? (unplanned(chosen, rows) ?? chosen[0]) : undefined;
  hands.change({ ...draft, chosen: [...without(leaving), card], held: card });
}
