// Which result is on show, how far its count has come, and when the host may stop keeping it.

import { show, state } from "./state.js";

const ROW_TIME = 900; // milliseconds

/** The matches whose result has been on a visible page. @type {Set<string>} */
const seen = new Set();
/** Those whose postcard has come since the last receipt. @type {Set<string>} */
const owed = new Set();
let countTimer = 0;

/**
 * A game has just ended. While a window in the room counts, the result waits to be asked for.
 * @param {Page} page
 */
export function noteEnding({ play }) {
  const counted = play?.result?.counted && !state.revealed;
  if (counted && play.result?.window && !state.far) return;
  const counts = counted && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  Object.assign(state, { sheet: "result", revealed: !counts, rowsCounted: 0 });
}

export function openResult() {
  show({ sheet: "result", revealed: true });
}

export function skipCount() {
  show({ revealed: true });
}

export function closeResult() {
  if (state.earlier.length) show({ earlier: state.earlier.slice(1) });
  else show({ sheet: undefined, revealed: true });
}

/**
 * The table has gone on to another game. The last one's result stays if it is open or was never seen.
 * @param {Page} page
 */
export function keepUnread(page) {
  if (page.play?.result && (state.sheet === "result" || !seen.has(page.match_id))) {
    state.earlier = [...state.earlier.filter((each) => each.match_id !== page.match_id), page];
  }
}

/** @param {Page} page the last of a game before this one */
export function addEarlier(page) {
  const { earlier } = state;
  const index = earlier.findIndex((each) => each.match_id === page.match_id);
  if (index >= 0) earlier[index] = page;
  else if (!seen.has(page.match_id)) earlier.push(page);
}

/** @param {Postcard} postcard */
export function addPostcard(postcard) {
  owed.add(postcard.match_id);
  show({ postcards: { ...state.postcards, [postcard.match_id]: postcard } });
}

/**
 * Somebody who leaves does not wait for the postcard of a result that they have read.
 * @param {(match: string) => boolean} sendReceipt
 */
export function giveUpPostcards(sendReceipt) {
  for (const match of seen) sendReceipt(match);
}

/**
 * Called before each drawing. A hidden page has shown nothing, and its count waits.
 * @param {(match: string) => boolean} sendReceipt false if it could not be sent
 */
export function followResults(sendReceipt) {
  const { page, earlier, sheet, revealed } = state;
  if (document.hidden || page?.play?.question) return;
  if (earlier.length) seen.add(earlier[0].match_id);
  else if (page && (page.play?.called_off || (sheet === "result" && revealed))) seen.add(page.match_id);
  else if (sheet === "result" && !countTimer) countTimer = setTimeout(countRow, ROW_TIME);
  for (const match of owed) if (seen.has(match) && sendReceipt(match)) owed.delete(match);
}

function countRow() {
  countTimer = 0;
  if (state.sheet !== "result" || state.revealed) return;
  const rowsCounted = (state.rowsCounted ?? 0) + 1;
  show({ rowsCounted, revealed: rowsCounted > (state.page?.play?.rows.length ?? 0) });
}
