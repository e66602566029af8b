// What a screen reader says without being asked. It all goes through one live region, and so keeps its order.

import { h } from "./dom.js";
import { trouble } from "./parts.js";

// In milliseconds.
const PAUSE = 150; // for a new region to be noticed, and a moved focus to be read first
const KEPT = 10_000;

/** @type {Page | undefined} */
let before;
/** What was true at the last drawing, and so is not said again. @type {Child[]} */
let standing = [];
/** @type {string[]} */
const waiting = [];
let lost = false;

/** A sheet silences all that is behind it, so it has a region of its own. */
export function liveRegion() {
  return h(".unseen", { key: "speech", role: "log", "aria-live": "polite" });
}

/**
 * Says what has changed since the last drawing: the moves first, and last what the player is to do.
 * @param {State} state
 * @param {Drawn | undefined} game none until its script has come
 */
export function announce(state, game) {
  const { page, words, link } = state;
  if (state.busy && link === "seated") return; // the answer may outdate it
  const play = page?.play;
  const moves = newMoves(state);
  const atTable = game ? [play?.out, ...count(state), play?.call, ...game.advice] : [];
  const lines = [trouble(state), state.notice, ...atTable];
  const moved = moves.length > 0 || page?.match_id !== before?.match_id;
  const fresh = lines.filter((line) => !standing.includes(line) || (moved && line === play?.call));
  const news = [lost && link === "seated" && words.back, ...moves, ...fresh];
  [before, standing, lost] = [page, lines, link === "lost" || link === "paused"];
  for (const line of new Set(news)) if (line && waiting.push(String(line)) === 1) setTimeout(speak, PAUSE);
}

function speak() {
  const region = document.querySelector("dialog [role=log]") ?? document.querySelector("[role=log]");
  for (const textContent of waiting.splice(0)) {
    const line = Object.assign(document.createElement("p"), { textContent });
    region?.append(line);
    setTimeout(() => line.remove(), KEPT);
  }
}

/** @param {State} state */
function newMoves({ page, words }) {
  if (!page?.play || !before?.play || page.match_id !== before.match_id) return [];
  const { told, told_count } = page.play;
  const added = told_count - before.play.told_count;
  if (added > 0) return told.slice(-added);
  return added < 0 ? [words.takenBack] : [];
}

/**
 * The row that is being counted, or the result once it is on show. Later rows keep the first one's order.
 * @param {State} state
 */
function count({ page, words, sheet, revealed, rowsCounted = 0 }) {
  if (!page?.play?.result) return [];
  const { title, sides, rows, result } = page.play;
  const named = (/** @type {number[]} */ points) => sides.map(({ name }, side) => `${name} ${points[side]}`);
  const totals = named(sides.map((side) => side.score)).join(", ");
  if (revealed) return [result.verdict, `${words.total}: ${totals}`];
  if (sheet !== "result") return [title, words.watch];
  const row = rows[rowsCounted - 1];
  return [row && `${row.label}: ${(rowsCounted > 1 ? row.points : named(row.points)).join(", ")}`];
}
