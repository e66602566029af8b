// Spring Garden: the board from the seat's tower, and its tiles. garden/phone.py sends the table.

import { art, artAddress, h, heading, phrases, SILENT, unseen } from "../dom.js";
import { leadTo } from "../focus.js";
import { buttons, hovering, neighbour, onKey, press, pressOnRelease } from "./input.js";

/**
 * @typedef {{id: string, art: string[], name: string}} Tile
 * @typedef {{id: string, x: number, y: number, tile: Tile | null, ground: string, empty: boolean,
 *   mover: {seat: number, name: string, marker: string, label: string} | null,
 *   label: string, beside: string}} Cell
 * @typedef {{picture: string | null, points: number}} Line
 * @typedef {{flock: string, against: boolean, mates: string[], line: number, after: Line, label: string,
 *   gains: {art: string, label: string, points: number, theirs: boolean}[]}} Preview
 * @typedef {{move: object, tile: string, cell: string, bird: {art: string, name: string, caption: string} | null,
 *   usual: boolean, preview: Preview | null}} Option a legal move
 * @typedef {object} Table
 * @property {number} turn
 * @property {string} tower
 * @property {{art: string, used: boolean}[]} towers
 * @property {Cell[]} cells
 * @property {(Line & {label: string})[]} lines
 * @property {(Tile & {count: number})[]} hand
 * @property {Option[]} moves
 * @property {Record<"board" | "hand" | "birds" | "choose" | "stuck" | "wait" | "place" | "lines" | "keys",
 *   string>} words
 * @typedef {object} Draft
 * @property {number} turn
 * @property {number} held a place in the hand
 * @property {string} [cell]
 * @property {string} [bird]
 * @property {string} [over] the cell under the mouse
 */

/**
 * Each turn begins with the first tile that can be placed, which is a koi only if no other can.
 * @type {GameScript<Table, Draft>["follow"]}
 */
export function follow(table, draft) {
  const { turn, hand, moves } = table;
  if (draft?.turn === turn && moves.length && hand[draft.held]) {
    return staged(table, draft) ? draft : { turn, held: draft.held, over: draft.over };
  }
  return { turn, held: hand.findIndex((tile) => moves.some((option) => option.tile === tile.id)) };
}

onKey("garden", ({ key, code }) => {
  const cell = document.querySelector(".cell[aria-pressed=true]");
  const digit = /^(?:Digit|Numpad)([12])$/.exec(code);
  if (digit) return press(buttons(".tile")[Number(digit[1]) - 1]);
  if (code === "KeyB") {
    const birds = buttons(".birds button");
    return press(birds[(birds.findIndex((bird) => bird.matches("[aria-pressed=true]")) + 1) % birds.length]);
  }
  if (key === "Enter") {
    const chosen = document.activeElement?.matches(
      ":not(button), .cell[aria-pressed=true], .tray [aria-pressed=true]",
    );
    return chosen && pressOnRelease(buttons(".tray .primary")[0]);
  }
  const next = neighbour(key, buttons(".cell.lit"), cell);
  next?.focus();
  return press(next);
});

/** @type {GameScript<Table, Draft>["draw"]} */
export function draw(table, draft, hands) {
  const { words, moves } = table;
  const advice = [moves.length > 0 && !placeable(table, draft) && words.stuck];
  return { stage: board(table, draft, hands), tray: tray(table, draft, hands), hand: words.hand, advice };
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
function placeable({ hand, moves }, draft) {
  return moves.some((option) => option.tile === hand[draft.held]?.id);
}

/**
 * The moves of the tile in hand, on one cell.
 * @param {Table} table
 * @param {Draft} draft
 * @param {string | undefined} cell
 */
function optionsAt(table, draft, cell) {
  return table.moves.filter((option) => option.tile === table.hand[draft.held]?.id && option.cell === cell);
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
function staged(table, draft) {
  const options = optionsAt(table, draft, draft.cell);
  const chosen = options.find((option) => option.bird && option.bird.art === draft.bird);
  return chosen ?? options.find((option) => option.usual);
}

/**
 * The move whose preview shows: the one under the mouse, or else the staged one.
 * @param {Table} table
 * @param {Draft} draft
 */
function weighed(table, draft) {
  const pointed = draft.over !== draft.cell && optionsAt(table, draft, draft.over).find((each) => each.usual);
  return pointed || staged(table, draft);
}

/** @param {Preview | null | undefined} preview */
function flockPoints(preview) {
  return preview?.flock && h("b", { class: { against: preview.against } }, preview.flock);
}

/** @param {Tile} tile */
function face(tile) {
  return h(
    "span.face",
    { key: tile.id },
    tile.art.map((name) => art(name)),
  );
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 */
function board(table, draft, hands) {
  const shown = weighed(table, draft);
  const preview = shown?.preview;
  const lines = table.lines.map((line, index) => {
    const { picture, points } = preview?.line === index ? preview.after : line;
    const changed = preview?.line === index;
    const figure = h("span.glance", SILENT, picture && art(picture), points);
    return h("li", { class: { changed } }, figure, unseen(line.label));
  });
  const lane = table.cells.find((cell) => cell.id === shown?.cell)?.x;
  return [
    h(".rail", { "--art": `url("${artAddress(`garden/rail-${table.tower}`)}")` }),
    h(
      ".board",
      {},
      heading(table.words.board),
      table.towers.map((tower) => art(tower.art, ".tower", { class: { unused: !tower.used } })),
      lane !== undefined && h("span.lane", { "--x": lane }),
      table.cells.map((cell) => place(table, draft, hands, cell)),
      lines.length > 0 && [heading(table.words.lines), h("ol.lines", {}, lines)],
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 * @param {Cell} cell
 */
function place(table, draft, hands, cell) {
  const chosen = staged(table, draft);
  const here = chosen?.cell === cell.id;
  const option = here ? chosen : optionsAt(table, draft, cell.id).find((each) => each.usual);
  const shown = weighed(table, draft);
  const pointed = !here && shown?.cell === cell.id;
  const tile = here || pointed ? table.hand[draft.held] : cell.tile;
  const { mover } = cell;
  const choose = () => {
    if (!here) hands.change({ turn: draft.turn, held: draft.held, cell: cell.id });
    leadTo(".birds [aria-pressed=true]", ".tray .primary");
  };
  return h(
    "button.cell",
    {
      key: cell.id,
      class: {
        lit: option,
        empty: cell.empty,
        recent: mover,
        pointed,
        mate: shown?.preview?.mates.includes(cell.id),
      },
      "--x": cell.x,
      "--y": cell.y,
      "data-cell": cell.id,
      "aria-label": phrases(cell.label, mover?.label, option && (option.preview?.label ?? cell.beside)),
      "aria-pressed": option ? here : undefined,
      disabled: !option,
      onclick: choose,
      ...(option && hovering((over) => hands.change({ ...draft, over: over ? cell.id : undefined }))),
    },
    art(cell.ground, ".ground"),
    tile && face(tile),
    flockPoints(option?.preview),
    mover &&
      h(
        "span.mover",
        { key: "mover" },
        art(mover.marker),
        art(hands.seats[mover.seat].portrait),
        h("span", {}, mover.name),
      ),
  );
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 */
function tray(table, draft, hands) {
  const { words, hand, moves } = table;
  const chosen = staged(table, draft);
  const tiles = hand.map((tile, held) =>
    h(
      "button.tile",
      {
        key: tile.id,
        "aria-label": tile.count > 1 ? `${tile.name} ×${tile.count}` : tile.name,
        "aria-pressed": moves.length ? held === draft.held : undefined,
        disabled: !moves.length,
        onclick() {
          hands.change({ turn: draft.turn, held, cell: draft.cell });
          leadTo(".cell[aria-pressed=true]", ".cell.lit");
        },
      },
      face(tile),
      tile.count > 1 && h("b", {}, `×${tile.count}`),
    ),
  );
  const advice = placeable(table, draft) ? words.choose : moves.length ? words.stuck : words.wait;
  const preview = weighed(table, draft)?.preview;
  const confirm = {
    key: table.turn,
    disabled: !chosen || hands.busy,
    onclick: () => chosen && hands.play(chosen.move),
  };
  return [
    h(".hand", {}, tiles),
    h(".outlook", {}, preview ? gains(preview) : h("p.advice", {}, chosen ? words.place : advice)),
    h(
      ".actions",
      {},
      chosen?.bird && birds(table, draft, hands, chosen),
      moves.length > 0 && h("button.primary", confirm, words.place),
    ),
    h("p.keys", {}, words.keys),
  ];
}

/** @param {Preview} preview */
function gains(preview) {
  const items = preview.gains.map((gain) =>
    h(
      "li",
      { class: { none: !gain.points, theirs: gain.theirs } },
      h("b", {}, art(gain.art), gain.points ? `+${gain.points}` : 0),
      h("small", {}, gain.label),
    ),
  );
  return [h("ul.gains", SILENT, items), unseen(preview.label)];
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 * @param {Option} chosen
 */
function birds(table, draft, hands, chosen) {
  const choices = optionsAt(table, draft, chosen.cell).map(
    ({ bird, preview }) =>
      bird &&
      h(
        "button",
        {
          "aria-label": phrases(bird.name, preview?.flock),
          title: bird.name,
          "aria-pressed": bird === chosen.bird,
          onclick: () => hands.change({ ...draft, bird: bird.art }),
        },
        art(bird.art),
        flockPoints(preview),
      ),
  );
  const caption = h("small", SILENT, chosen.bird?.caption);
  return h(".birds", { key: "birds", role: "group", "aria-label": table.words.birds }, caption, choices);
}
