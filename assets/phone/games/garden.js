// Spring Garden: the board from the seat's tower, and its tiles. garden/phone.py sends the table.

import { art, artAddress, glance, h } from "../dom.js";

/**
 * @typedef {{id: string, art: string[], name: string}} Tile
 * @typedef {{id: string, x: number, y: number, tile: Tile | null, ground: string, empty: boolean,
 *   recent: boolean, label: string}} Cell
 * @typedef {{picture: string | null, points: number}} Line
 * @typedef {{flock: number, mates: string[], line: number, after: Line,
 *   gains: {art: string, label: string, points: number}[]}} Preview
 * @typedef {{move: object, tile: string, cell: string, bird: {art: string, name: string} | null,
 *   usual: boolean, preview: Preview | null}} Option a legal move
 * @typedef {object} Table
 * @property {string} tower
 * @property {{art: string, used: boolean}[]} towers
 * @property {Cell[]} cells
 * @property {(Line & {label: string})[]} lines
 * @property {(Tile & {count: number})[]} hand
 * @property {Option[]} moves
 * @property {Record<"board" | "hand" | "birds" | "choose" | "stuck" | "wait" | "place" | "flock", string>} words
 * @typedef {{held: number, cell?: string, bird?: string}} Draft `held` is a place in the hand
 */

/** @type {GameScript<Table, Draft>["follow"]} */
export function follow(table, draft) {
  if (draft && table.moves.length && table.hand[draft.held]) {
    return staged(table, draft) ? draft : { held: draft.held };
  }
  return { held: table.hand.findIndex((tile) => table.moves.some((option) => option.tile === tile.id)) };
}

/** @type {GameScript<Table, Draft>["draw"]} */
export function draw(table, draft, hands) {
  return { stage: board(table, draft, hands), tray: tray(table, draft, hands) };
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
  const preview = staged(table, draft)?.preview;
  const lines = table.lines.map((line, index) => {
    const { picture, points } = preview?.line === index ? preview.after : line;
    const changed = preview?.line === index;
    return h("li", { class: { changed } }, glance(line.label, picture && art(picture), points));
  });
  const lane = table.cells.find((cell) => cell.id === draft.cell)?.x;
  return [
    h(".rail", { "--art": `url("${artAddress(`garden/rail-${table.tower}`)}")` }),
    h(
      ".board",
      { role: "group", "aria-label": table.words.board },
      table.towers.map((tower) => art(tower.art, ".tower", { class: { unused: !tower.used } })),
      lane !== undefined && h("span.lane", { "--x": lane }),
      table.cells.map((cell) => place(table, draft, hands, cell)),
      h("ol.lines", {}, lines),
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
  const flock = option?.preview?.flock;
  const tile = here ? table.hand[draft.held] : cell.tile;
  return h(
    "button.cell",
    {
      key: cell.id,
      class: {
        lit: option,
        empty: cell.empty,
        recent: cell.recent,
        mate: chosen?.preview?.mates.includes(cell.id),
      },
      "--x": cell.x,
      "--y": cell.y,
      "data-cell": cell.id,
      "aria-label": flock ? `${cell.label}, ${table.words.flock} +${flock}` : cell.label,
      "aria-pressed": option ? here : undefined,
      disabled: !option,
      onclick: () => hands.change({ held: draft.held, cell: here ? undefined : cell.id }),
    },
    art(cell.ground, ".ground"),
    tile && face(tile),
    flock ? h("b", {}, `+${flock}`) : null,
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
        "aria-label": tile.name,
        "aria-pressed": held === draft.held,
        disabled: !moves.length,
        onclick: () => hands.change({ held, cell: draft.cell }),
      },
      face(tile),
      tile.count > 1 && h("b", {}, `×${tile.count}`),
    ),
  );
  const placeable = moves.some((option) => option.tile === hand[draft.held]?.id);
  const advice = placeable ? words.choose : moves.length ? words.stuck : words.wait;
  const confirm = { disabled: !chosen || hands.busy, onclick: () => chosen && hands.play(chosen.move) };
  return [
    h(".hand", { role: "group", "aria-label": words.hand }, tiles),
    h(
      ".outlook",
      { role: "status" },
      chosen?.preview ? gains(chosen.preview) : h("p.advice", {}, chosen ? words.place : advice),
    ),
    h(
      ".actions",
      {},
      chosen?.bird && birds(table, draft, hands, chosen),
      moves.length > 0 && h("button.primary", confirm, words.place),
    ),
  ];
}

/** @param {Preview} preview */
function gains(preview) {
  const items = preview.gains.map((gain) =>
    h(
      "li",
      { class: { none: !gain.points } },
      h("b", {}, art(gain.art), gain.points ? `+${gain.points}` : 0),
      h("small", {}, gain.label),
    ),
  );
  return h("ul.gains", {}, items);
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {Hands<Draft>} hands
 * @param {Option} chosen
 */
function birds(table, draft, hands, chosen) {
  const buttons = optionsAt(table, draft, chosen.cell).map(
    ({ bird, preview }) =>
      bird &&
      h(
        "button",
        {
          "aria-label": bird.name,
          "aria-pressed": bird === chosen.bird,
          onclick: () => hands.change({ ...draft, bird: bird.art }),
        },
        art(bird.art),
        preview?.flock ? h("b", {}, `+${preview.flock}`) : null,
      ),
  );
  return h(".birds", { role: "group", "aria-label": table.words.birds }, buttons);
}
