// The hand, what is planned for it, and the buttons.

import { art, h, phrases, SILENT } from "../../dom.js";
import { leadTo } from "../../focus.js";
import { hovering } from "../input.js";
import { atHost, cardOf, choose, choosing, finished, planHeld, send, steps, underWay } from "./plan.js";

/** @import {Now, OwnCard, Table} from "./table.js" */

const ONE_ROW = 4; // cards

/** @param {Now} now */
export function tray(now) {
  const { table, draft } = now;
  const { words } = table;
  const open = choosing(table);
  const cards = table.cards.filter((card) => open || draft.chosen.includes(card.number));
  const down = cards.length > ONE_ROW ? 2 : 1;
  const held = cardOf(table, draft.held);
  const discard = {
    key: `discard ${draft.held}`,
    "data-row": "none",
    disabled: !held || draft.rows[held.number] === null || underWay(table),
    onclick: () => planHeld(now, null),
  };
  const planned = steps(table, draft).map((step) => step.text);
  return [
    h(
      ".hand",
      {
        class: { kept: !open },
        "--down": down,
        "--across": Math.ceil(cards.length / down) || 1,
        key: `${table.turn} ${open}`,
      },
      cards.map((card) => handCard(now, card, open)),
    ),
    cards.length > 0 && legend(table),
    h("p.advice", { key: "advice" }, h("b", {}, planned.join(" · ")), " ", h("span", {}, advice(now))),
    h(
      ".actions",
      {},
      cards.length > 0 && h("button.discard", discard, art("ohanami/box"), held?.discard ?? words.discard),
      nextStep(now),
    ),
    h("p.keys", { key: "keys" }, words.keys),
  ];
}

/**
 * What the dots and the two rims of a card mean.
 * @param {Table} table
 */
export function legend({ words }) {
  return h(
    "ul.legend.blue",
    SILENT,
    h("li", {}, h("span.dots", {}, h("i.fits"), h("i"), h("i.fits")), words.dots),
    h("li", {}, h("i.rim"), words.kept),
    h("li", {}, h("i.rim.red"), words.held),
  );
}

/**
 * @param {Now} now
 * @param {OwnCard} card
 * @param {boolean} open whether the pick is still to be made
 */
function handCard(now, card, open) {
  const { draft, hands } = now;
  const { number } = card;
  const row = draft.rows[number];
  const chosen = draft.chosen.includes(number);
  const fits = card.places.map((fit, each) => h("i", { class: { fits: fit, planned: each === row } }));
  const onclick = () => {
    if (open) choose(now, number);
    else hands.change({ ...draft, held: number });
    leadTo(open ? ".tray .primary:enabled" : ".plot button:enabled");
  };
  return h(
    `button.card.${card.colour}`,
    {
      key: number,
      class: { held: number === draft.held, discarded: row === null },
      "data-card": number,
      "aria-label": phrases(
        card.name,
        (row === null ? card.discarding : card.places[row])?.text ?? card.fitting,
      ),
      "aria-pressed": open ? chosen : number === draft.held,
      onclick,
      ...(open && hovering((over) => hands.change({ ...draft, over: over ? number : undefined }))),
    },
    h("b", {}, art(card.suit), number),
    art(row === null ? "ohanami/box" : card.art, ".scene"),
    h("span.dots", {}, fits),
  );
}

/**
 * Only what the focused control does not say: each step as it is planned, and that the host has the plan.
 * @param {Now} now
 */
export function spokenAdvice(now) {
  const { table, draft } = now;
  const planned = steps(table, draft).map((step) => step.spoken);
  return underWay(table) ? [] : [...planned, atHost(now) && table.words.ready];
}

/** @param {Now} now */
function advice(now) {
  const { table, draft } = now;
  const { words } = table;
  if (atHost(now)) return words.ready;
  if (!draft.chosen.length) return table.picking ? words.passing : words.scored;
  const dead = draft.chosen.map((card) => cardOf(table, card)).find((card) => !card?.places.some(Boolean));
  if (table.picking && draft.chosen.length === 1) return dead?.advice ?? words.pickMore;
  return finished(draft) ? (dead?.advice ?? words.planned) : cardOf(table, draft.held)?.advice;
}

/** @param {Now} now */
function nextStep(now) {
  const { table, draft, hands } = now;
  const { words } = table;
  if (table.picking && !table.picked) {
    const pick = table.picks.find(({ cards }) => cards.every((card) => draft.chosen.includes(card)));
    const onclick = () => {
      if (!pick) return;
      hands.play(pick.move);
      send(now);
    };
    const keep = { key: `keep ${table.turn}`, disabled: !pick || hands.busy, onclick };
    return h("button.primary", keep, words.confirmPick);
  }
  const unsent = finished(draft) && !atHost(now) && !hands.busy;
  const confirm = { key: `plan ${table.turn}`, disabled: !unsent, onclick: () => send(now) };
  const label = Object.values(draft.rows).includes(null) ? words.confirm : words.confirmPlan;
  return [
    table.picked &&
      h("button.again", { key: "again", disabled: hands.busy, onclick: hands.withdraw }, words.again),
    (unsent || table.places.length > 0) && h("button.primary", confirm, label),
  ];
}
