// What opens over a screen, and the small sheets: a question, a take-back, resigning, the help and the scores.

import { art, h } from "./dom.js";
import { dialog, languageButton } from "./parts.js";
import { countSheet, earlierSheet, resultSheet } from "./result.js";
import { lastMoves, pad, projected, projectionSwitch } from "./scores.js";

/**
 * A question from the table comes first, then an unread result, then whatever the player has opened.
 * @param {State} state
 * @param {Actions} actions
 */
export function sheet(state, actions) {
  const { page, words } = state;
  if (page?.play?.question && !state.busy) return question(words, page.play.question, actions);
  if (state.earlier.length) return earlierSheet(state, state.earlier[0], actions);
  if (page && state.sheet === "help") return help(state, page, actions);
  if (!page?.play) return null;
  const { play } = page;
  if (play.take_back && state.sheet === "takeBack") {
    const { request, moves, notes } = play.take_back;
    const undone = moves.map((move) => h("li", {}, move));
    const body = [
      h("p", {}, words.undoes),
      h("ul.undone", {}, undone),
      notes.map((note) => h("p", {}, note)),
    ];
    const send = () => actions.ask(request, request === "withdraw" ? { seat: page.seat } : {});
    return confirmation(words, words.takeBackTitle, body, words.takeBack, send, actions);
  }
  if (play.resigning && state.sheet === "resign") {
    const send = () => actions.ask("resign", { match_id: page.match_id, seat: page.seat });
    const body = h("p", {}, play.resigning);
    return confirmation(words, words.resignTitle, body, words.resign, send, actions, play.resigning);
  }
  if (play.result && state.sheet === "result") {
    if (!state.revealed) return countSheet(state, page, play, actions);
    return resultSheet(state, page, play, play.result, actions);
  }
  return !play.result && state.sheet === "scores" ? scores(state, page, play, actions) : null;
}

/**
 * @param {Words} words
 * @param {Question} asked
 * @param {Actions} actions
 */
function question(words, { title, text, claim }, actions) {
  const answer = (/** @type {boolean} */ agreed) => ({
    onclick: () => actions.ask("answer", { agreed, claim }),
  });
  const answers = [h("button", answer(false), words.refuse), h("button.primary", answer(true), words.agree)];
  const footer = h(".actions", {}, answers);
  return dialog({ key: `question ${claim} ${text}`, title, footer }, words, h("p", {}, text));
}

/**
 * @param {Words} words
 * @param {string} title
 * @param {Child} body
 * @param {string} label
 * @param {() => void} send
 * @param {Actions} actions
 * @param {string} key which changes with what is being confirmed
 */
function confirmation(words, title, body, label, send, { close }, key = title) {
  const onclick = () => {
    close();
    send();
  };
  const answers = [h("button", { onclick: close }, words.cancel), h("button.primary", { onclick }, label)];
  return dialog({ key, title, close, footer: h(".actions", {}, answers) }, words, body);
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Actions} actions
 */
function help(state, page, actions) {
  const { words } = state;
  const tips = page.tips.map((tip) => h("li", {}, art(tip.picture), h("p", {}, tip.text)));
  return dialog(
    { key: "help", title: words.help, close: actions.close },
    words,
    h("section", {}, h("h3", {}, `${page.game} · ${page.mode}`), h("p.blurb", {}, page.blurb)),
    h("ul.tips", {}, tips),
    languageButton(state, actions),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Actions} actions
 */
function scores(state, page, play, actions) {
  const { words } = state;
  const ahead = projected(state, play);
  return dialog(
    {
      key: "scores",
      title: words.scores,
      close: actions.close,
      footer: projectionSwitch(state, play, actions),
    },
    words,
    play.rows.length || ahead.length ? pad(words, page, play, { ahead }) : h("p", {}, words.noScores),
    lastMoves(words, play),
  );
}
