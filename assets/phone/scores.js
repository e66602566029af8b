// The score sheet, the score if the game ended now, and the last moves.

import { art, h } from "./dom.js";
import { distinctName, faces } from "./parts.js";

/**
 * Each side's score if the game ended now, or none while that is not on show.
 * @param {State} state
 * @param {Play} play
 */
export function projected(state, play) {
  return state.projecting || play.always_projects ? play.if_it_ended : [];
}

/**
 * @param {State} state
 * @param {Play} play
 * @param {Actions} actions
 */
export function projectionSwitch({ words, projecting = false }, play, actions) {
  if (!play.if_it_ended.length || play.always_projects) return null;
  const props = { role: "switch", "aria-checked": projecting, onclick: () => actions.project(!projecting) };
  return h("button.switch", props, words.ifItEnded);
}

/**
 * @param {Words} words
 * @param {Play} play
 */
export function lastMoves(words, { log }) {
  const lines = log.map((line) => h("li", {}, line));
  return (
    log.length > 0 && h("section.log", {}, h("h3", { "aria-level": 2 }, words.lastMoves), h("ol", {}, lines))
  );
}

/**
 * @param {Words} words
 * @param {Page} page
 * @param {Play} play
 * @param {{counted?: number, ahead?: number[]}} options during the count, only the `counted` rows are filled in
 */
export function pad(words, page, { sides, rows }, { counted, ahead = [] } = {}) {
  const counting = counted !== undefined;
  const won = (/** @type {number} */ side) => ({ class: { won: sides[side].won && !counting } });
  const heads = sides.map((side, index) =>
    h("th", { scope: "col", ...won(index) }, faces(page, side), distinctName(side, sides)),
  );
  const lines = rows.map(({ label, points, pictures }, row) => {
    const filled = !counting || row < counted;
    const cells = points.map((figure, side) =>
      h("td", won(side), filled && [pictures[side] && art(pictures[side]), figure]),
    );
    return line(label, cells, { latest: row + 1 === counted });
  });
  const totals = sides.map((side, index) => {
    const sum = rows.slice(0, counted).reduce((total, row) => total + row.points[index], 0);
    return h("td", won(index), counting ? sum : side.score);
  });
  const projections = ahead.map((figure) => h("td", {}, figure));
  return h(
    "table.pad",
    {},
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, lines),
    h(
      "tfoot",
      {},
      line(words.total, totals),
      ahead.length > 0 && line(words.ifItEnded, projections, { ahead: true }),
    ),
  );
}

/**
 * @param {string} label
 * @param {Child} cells
 */
function line(label, cells, flags = {}) {
  return h("tr", { class: flags }, h("th", { scope: "row" }, label), cells);
}
