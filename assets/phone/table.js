// The frame round a game's own stage and tray.

import { art, h, heading, phrases, SILENT, unseen } from "./dom.js";
import { distinctName, faces, iconButton, trouble } from "./parts.js";
import { voteButton } from "./result.js";
import { lastMoves, projected, projectionSwitch } from "./scores.js";

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {GameScript} script
 * @param {Actions} actions
 */
export function drawGame(state, page, play, script, actions) {
  return script.draw(play.table, state.draft, {
    seats: page.seats,
    busy: state.busy,
    change: actions.change,
    play: (move) => actions.ask("play", { move }),
    plan: (moves) => actions.ask("plan", { moves }),
    withdraw: () => actions.ask("withdraw", { seat: page.seat }),
  });
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Drawn} game
 * @param {Actions} actions
 */
export function table(state, page, play, { stage, tray, hand }, actions) {
  const { words } = state;
  const instead = play.result ? ending(state, play.result, actions) : play.out && h("p.advice", {}, play.out);
  const wrong = trouble(state);
  return h(
    `main.table.${page.module}`,
    { key: page.match_id, class: { called: page.seats[page.seat].waited }, "data-busy": String(state.busy) },
    h(
      "header",
      {},
      h(
        ".prompt",
        {},
        h("h1", { tabindex: -1 }, play.title),
        h("p", { class: { trouble: wrong } }, wrong || play.stage),
      ),
      secondThoughts(words, play, actions),
      iconButton("rules", words.help, () => actions.open("help")),
    ),
    h(
      "button.sides",
      {
        key: play.result ? "result" : "scores",
        name: "sides",
        class: { crowded: play.sides.length > 3, tight: projected(state, play).length > 2 },
        onclick: play.result ? actions.openResult : () => actions.open("scores"),
      },
      unseen(`${words.scores}: ${play.sides.map((_, side) => standing(state, page, play, side)).join("; ")}`),
      play.sides.map((_, side) => chip(state, page, play, side)),
    ),
    h("aside", {}, projectionSwitch(state, play, actions), lastMoves(words, play)),
    h(".view", { key: "view" }, h(".stage", {}, stage)),
    h(
      ".dock",
      { key: "dock" },
      heading(instead ? play.title : hand),
      h(".tray", { class: { ending: instead } }, instead || tray),
    ),
  );
}

/**
 * The button that resigns, asks for a take-back, or withdraws that request.
 * @param {Words} words
 * @param {Play} play
 * @param {Actions} actions
 */
function secondThoughts(words, play, actions) {
  if (play.rated) {
    return iconButton("flag", words.resign, Boolean(play.resigning) && (() => actions.open("resign")));
  }
  if (play.asking) {
    const onclick = () => actions.ask("answer", { agreed: false });
    return h("button.withdraw", { name: "undo", onclick }, words.withdraw);
  }
  return iconButton("undo", words.takeBack, Boolean(play.take_back) && (() => actions.open("takeBack")));
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {Actions} actions
 */
function ending(state, result, actions) {
  const { words } = state;
  const counting = state.sheet === "result" ? words.counting : words.watch;
  return [
    h("p.advice", {}, state.revealed ? result.verdict : counting),
    h(
      ".onward",
      {},
      h("button.primary", { key: "result", onclick: actions.openResult }, words.result),
      result.proposed && voteButton(state, result, actions, ".agree"),
    ),
  ];
}

/**
 * A side's score is left out while it would give away the count.
 * @param {State} state
 * @param {Play} play
 * @param {Side} side
 */
function shownScore(state, play, side) {
  return play.result && !state.revealed ? "?" : side.score;
}

/**
 * A side's chip in words.
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {number} index
 */
function standing(state, page, play, index) {
  const side = play.sides[index];
  const ahead = projected(state, play)[index];
  const away = side.seats.map((seat) => !page.seats[seat].here && page.seats[seat].note);
  const score = `${side.name} ${shownScore(state, play, side)}`;
  return phrases(score, ahead !== undefined && `${state.words.ifItEnded} ${ahead}`, side.note, ...away);
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {number} index
 */
function chip(state, page, play, index) {
  const side = play.sides[index];
  const seats = side.seats.map((seat) => page.seats[seat]);
  const flags = {
    own: side.seats.includes(page.seat),
    waited: seats.some((seat) => seat.waited),
    away: seats.some((seat) => !seat.here),
  };
  const score = shownScore(state, play, side);
  const ahead = projected(state, play)[index];
  return h(
    "span.side",
    { class: flags, ...SILENT },
    h("span.faces", {}, faces(page, side)),
    distinctName(side, play.sides),
    h(
      "b",
      { key: score },
      score,
      ahead !== undefined && h("small", { title: state.words.ifItEnded }, `→${ahead}`),
      seats.length > 0 && side.marks.map((mark) => art(mark)),
    ),
  );
}
