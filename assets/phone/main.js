// The page's state, and everything that changes it.

import { Connection } from "./connection.js";
import { artAddress, h, render } from "./dom.js";
import { dropToken, heldToken, keepToken, newToken, recall, remember, visitorKey } from "./memory.js";
import { screen } from "./screens.js";
import { sheet } from "./sheets.js";

// In milliseconds.
const NOTICE_TIME = 3500;
const REFLEX = 400;

const code = (location.pathname.split("/").findLast(Boolean) ?? "").replace(/-|%20/g, "").toLowerCase();
/** @type {Record<string, Words>} */
const wordsOf = await (await fetch("words.json")).json();
const languages = Object.keys(wordsOf);
const wished = [recall().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
let language = wished.find((each) => each && languages.includes(each)) ?? languages[0];

/** @type {State} */
const state = { ...spoken(), name: recall().name ?? "", link: "new", busy: false };
/** @type {Map<string, GameScript | undefined>} */
const scripts = new Map();
/** Kept so that they stay in memory, and show even when the host has gone. */
const pictures = [];
let token = "";
let noticeTimer = 0;
/** When a button last turned into another under the thumb. A tap just after that was meant for the first. */
let swappedAt = -REFLEX;

const hello = () => ({ code, token, name: state.name, language, visitor: visitorKey(state.name) });
const connection = new Connection(hello, receive, lose);

/** @type {Actions} */
const actions = {
  join(name) {
    remember({ name });
    token = heldToken(code) ?? newToken();
    keepToken(code, token);
    connection.open();
    show({ name, link: "connecting" });
  },
  leave() {
    connection.send({ type: "leave" });
    connection.close();
    dropToken(code);
    show({ link: "new", page: undefined });
  },
  switchLanguage() {
    language = nextLanguage();
    remember({ language });
    if (state.link === "seated") connection.open();
    show(spoken());
  },
  open: (sheet) => show({ sheet, revealed: state.revealed || sheet === "result" }),
  change: (draft) => show({ draft }),
  ask(type, details) {
    if (["withdraw", "answer"].includes(type) && performance.now() - swappedAt < REFLEX) return;
    if (type === "play") swappedAt = performance.now();
    connection.ask({ type, turn: state.page?.turn, ...details });
    show({});
  },
};

function nextLanguage() {
  return languages[(languages.indexOf(language) + 1) % languages.length];
}

function spoken() {
  return { words: wordsOf[language], otherLanguage: wordsOf[nextLanguage()].language };
}

/** @param {FromHost} message */
function receive(message) {
  switch (message.type) {
    case "page":
      return turnTo(message);
    case "postcard":
      connection.send({ type: "receipt", match_id: message.match_id });
      return show({ postcard: message });
    case "queued":
      return show({ link: "queued", page: undefined });
    case "farewell":
      return part(message.reason);
  }
}

/** @param {Page} page */
function turnTo(page) {
  const before = state.page;
  if (!before) keepToken(code, token); // an older tab that was turned away may have dropped it
  if (state.sheet === "takeBack" && page.turn !== before?.turn) state.sheet = undefined;
  if (page.match_id !== before?.match_id) {
    const kept = recall().game?.match === page.match_id ? recall().game : undefined;
    Object.assign(state, { draft: kept?.draft, revealed: kept?.revealed, sheet: undefined });
  }
  if (page.play?.question && !before?.play?.question) swappedAt = performance.now();
  const result = page.play?.result;
  if (result && !before?.play?.result && (state.revealed || !result.counted)) {
    Object.assign(state, { sheet: "result", revealed: true });
  }
  const called = page.seats[page.seat].waited && before?.seats[before.seat].waited === false;
  if (called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (page.notices.length) notify(page.notices.join(" "));
  if (page.module && !scripts.has(page.module)) load(page.module, page.art);
  show({ page, link: "seated" });
}

/** @param {Reason} reason */
function part(reason) {
  // A table that has had this phone at it, and now does not know the code, is another table.
  const link = reason === "code" && state.page ? "closed" : reason;
  if (["code", "closed", "full", "removed"].includes(link)) dropToken(code);
  const stays = link === "paused" || (link === "closed" && state.page?.play?.result);
  const calledOff = state.page?.play?.called_off ? state.page.play.out : undefined;
  show({ link, calledOff, page: stays ? state.page : undefined });
}

function lose() {
  if (state.link !== "paused") show({ link: state.page ? "lost" : "unreachable" });
}

/** @param {string} notice */
function notify(notice) {
  state.notice = notice;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => show({ notice: undefined }), NOTICE_TIME);
}

/**
 * A browser never asks twice for a module that failed, so then only a reload helps.
 * @param {string} module
 * @param {string[]} art
 */
async function load(module, art) {
  scripts.set(module, undefined);
  const style = document.createElement("link");
  const styled = new Promise((onload, onerror) => Object.assign(style, { onload, onerror }));
  document.head.append(Object.assign(style, { rel: "stylesheet", href: `phone/games/${module}.css` }));
  try {
    const [script] = await Promise.all([import(`./games/${module}.js`), styled]);
    scripts.set(module, script);
  } catch {
    setInterval(() => state.link === "seated" && location.reload(), NOTICE_TIME);
    return;
  }
  pictures.push(...art.map((name) => Object.assign(new Image(), { src: artAddress(name) })));
  show({});
}

/** @param {Partial<State>} changes */
function show(changes) {
  Object.assign(state, changes);
  const { page } = state;
  state.script = scripts.get(page?.module ?? "");
  if (page?.play && state.script) {
    state.draft = state.script.follow(page.play.table, state.draft);
    remember({ game: { match: page.match_id, draft: state.draft, revealed: state.revealed } });
    const move = !connection.busy && !page.play.question && state.script.due?.(page.play.table, state.draft);
    if (move) connection.ask({ type: "play", turn: page.turn, move });
  }
  state.busy = connection.busy;
  document.documentElement.lang = language;
  document.title = page?.game ?? state.words.title;
  const notice = h("p.notice", { role: "status" }, state.notice);
  render(document.body, [screen(state, actions), notice, sheet(state, actions)]);
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
}

if (heldToken(code)) actions.join(state.name);
else show({});
