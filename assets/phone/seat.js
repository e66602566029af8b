// Taking a seat and leaving it, and what each message from the host does to the state.

import { Connection } from "./connection.js";
import { addEarlier, addPostcard, giveUpPostcards, keepUnread, noteEnding } from "./ending.js";
import { joinsByItself, newToken, noteTable, recall, remember, tokenFor, visitorKey } from "./memory.js";
import { languageAfter, notify, show, speaking, state } from "./state.js";

const code = (location.pathname.split("/").findLast(Boolean) ?? "").replace(/-|%20/g, "").toLowerCase();
const tab = newToken();
let token = "";
/** The seat that this browser says is its own, at a full table. @type {number | undefined} */
let claimed;
let nameJustTyped = false;
let askedRematch = false;

export const connection = new Connection({ hello, receive, lose, mayReconnect });

/** Sit down again, unless the player had left this table or has never been at it. */
export function rejoin() {
  if (joinsByItself(code)) connect(state.name);
  else show({});
}

/** @param {string} name */
export function join(name) {
  remember({ name });
  nameJustTyped = true;
  connect(name);
}

/** The token stays, so that joining again finds the same seat. A result stays on show. */
export function leave() {
  giveUpPostcards((match_id) => connection.send({ type: "receipt", match_id }));
  connection.send({ type: "leave" });
  connection.close();
  noteTable(code, { left: true });
  if (state.page?.play?.result) show({ link: "left", notice: undefined });
  else unseat({ link: "new", calledOff: undefined, notice: undefined });
}

/** @param {number} seat */
export function claim(seat) {
  claimed = seat;
  connection.open();
  show({ queue: state.queue && { ...state.queue, claim: seat } });
}

/**
 * @param {string} type
 * @param {object} [details]
 */
export function ask(type, details) {
  askedRematch = type === "rematch";
  connection.ask({ type, turn: state.page?.turn, ...details });
  show({});
}

/** The host words a page, so at a table the language changes only with the next one. */
export function switchLanguage() {
  const language = languageAfter(state.language);
  state.wishedLanguage = language;
  remember({ language });
  if (state.page && state.link !== "seated") notify(state.words.languageLater);
  connection.reopen();
  show(state.page ? {} : { ...speaking(language), calledOff: undefined, notice: undefined });
}

/** @param {string} name */
function connect(name) {
  token = tokenFor(code);
  claimed = undefined;
  noteTable(code, { left: false, tab });
  connection.open();
  show({ name, link: "connecting" });
}

function hello() {
  const { name, wishedLanguage: language } = state;
  if (!document.hidden) noteTable(code, { tab });
  return { code, token, name, language, visitor: visitorKey(name), claim: claimed };
}

/** A hidden tab would take the seat from one that the player has looked at since. */
function mayReconnect() {
  return !document.hidden || recall().tables?.[`/${code}`]?.tab === tab;
}

/** @param {FromHost} message */
function receive(message) {
  switch (message.type) {
    case "page":
      return turnTo(message);
    case "earlier":
      return addEarlier(message.page);
    case "postcard":
      return addPostcard(message);
    case "queued":
      return unseat({ link: "queued", queue: message });
    case "farewell":
      return part(message.reason);
  }
}

/** @param {Page} page */
function turnTo(page) {
  const before = state.page;
  claimed = undefined;
  if (!before) noteTable(code, { left: false }); // an older tab may have been turned away
  if (page.language !== state.language) Object.assign(state, speaking(page.language), { notice: undefined });
  if (state.sheet === "takeBack" && page.turn !== before?.turn) state.sheet = undefined;
  if (page.match_id !== before?.match_id) {
    if (before && !askedRematch) keepUnread(before);
    const kept = recall().game?.match === page.match_id ? recall().game : undefined;
    Object.assign(state, { draft: kept?.draft, revealed: kept?.revealed, sheet: undefined });
  }
  askedRematch &&= connection.busy;
  if (page.play?.result && !(before?.play?.result && before.match_id === page.match_id)) noteEnding(page);
  const called = page.seats[page.seat].waited && before?.seats[before.seat].waited === false;
  if (called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (page.play?.result?.proposed) state.notice = undefined; // it may speak of an earlier offer
  if (page.notices.length) notify(page.notices.join(" "));
  if (nameJustTyped && page.play && page.seats[page.seat].name !== state.name.trim()) notify(page.called);
  nameJustTyped = false;
  show({ page, link: "seated" });
}

/** @param {Reason} reason */
function part(reason) {
  // A table that has had this phone at it, and now does not know the code, is another table.
  const link = reason === "code" && state.page ? "closed" : reason;
  if (["code", "closed", "full", "removed", "refused"].includes(link)) noteTable(code, { left: true });
  const calledOff = state.page?.play?.called_off ? state.page.play.out : undefined;
  if (link === "paused" || (link === "closed" && state.page?.play?.result)) show({ link, calledOff });
  else unseat({ link, calledOff });
}

/** @param {Partial<State>} changes */
function unseat(changes) {
  show({ ...speaking(state.wishedLanguage), page: undefined, sheet: undefined, ...changes });
}

function lose() {
  if (state.link !== "paused") show({ link: state.page ? "lost" : "unreachable" });
}
