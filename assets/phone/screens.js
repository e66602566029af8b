// The three screens: asking for a name, the lobby, and the frame round a game's own stage and tray.

import { art, h } from "./dom.js";

const NAME_LENGTH = 40;

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function screen(state, actions) {
  const { page, script } = state;
  if (!page) return welcome(state, actions);
  return page.play && script ? table(state, page, page.play, script, actions) : lobby(state, page, actions);
}

/**
 * What is wrong with the connection, or else why the table stands still.
 * @param {State} state
 */
export function trouble({ link, words, page, calledOff }) {
  if (link === "seated") return page?.status;
  if (link === "closed" && calledOff) return calledOff;
  return link === "new" ? "" : words[link];
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function languageButton(state, actions) {
  return h("button.language", { onclick: actions.switchLanguage }, state.otherLanguage);
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {(() => void) | false} onclick
 */
export function iconButton(icon, label, onclick) {
  const props = { "aria-label": label, onclick: onclick || null, disabled: !onclick };
  return h("button.icon", props, art(`icons/${icon}`));
}

/**
 * A side's score, unless it would give away the count that the table is still showing.
 * @param {State} state
 * @param {Side} side
 */
function score(state, side) {
  return state.page?.play?.result && !state.revealed ? "?" : side.score;
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
function welcome(state, actions) {
  const { words, link } = state;
  const trying = ["connecting", "unreachable", "queued"].includes(link);
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    actions.join(String(new FormData(event.currentTarget).get("name")));
  };
  const field = h("input", {
    name: "name",
    value: state.name,
    placeholder: words.nameHint,
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "go",
    disabled: trying,
  });
  return h(
    "main.porch",
    { key: "welcome" },
    h("header", {}, h("h1", {}, art(words.lettering, "", { alt: words.title })), h("p", {}, words.welcome)),
    h(
      "form.paper",
      { onsubmit },
      h("label", {}, words.name, field),
      h("p.status", { role: "status", class: { trying } }, trouble(state)),
      trying
        ? h("button", { key: "cancel", type: "button", onclick: actions.leave }, words.cancel)
        : h("button.primary", {}, link === "new" ? words.join : words.again),
    ),
    languageButton(state, actions),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Actions} actions
 */
function lobby(state, page, actions) {
  const { words } = state;
  const seats = page.seats.map((seat, number) =>
    h(
      "li",
      { class: { away: !seat.here } },
      art(seat.portrait),
      h("b", {}, seat.name),
      h("small", {}, number === page.seat ? words.you : seat.note),
    ),
  );
  return h(
    "main.porch",
    { key: "lobby" },
    h(
      "header",
      {},
      h("h1", {}, page.game),
      page.mode && h("p", {}, page.mode),
      h("p.status.trying", { role: "status" }, trouble(state)),
    ),
    h(
      ".paper",
      {},
      h("ol.seats", { "aria-label": words.players }, seats),
      h(
        ".actions",
        {},
        !page.play && h("button", { onclick: actions.leave }, words.leave),
        h("button.primary", { onclick: () => actions.open("help") }, words.help),
      ),
    ),
    languageButton(state, actions),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {GameScript} script
 * @param {Actions} actions
 */
function table(state, page, play, script, actions) {
  const { words } = state;
  const { stage, tray } = script.draw(play.table, state.draft, {
    seats: page.seats,
    busy: state.busy,
    change: actions.change,
    play: (move) => actions.ask("play", { move }),
    plan: (moves) => actions.ask("plan", { moves }),
    withdraw: () => actions.ask("withdraw", { seat: page.seat }),
  });
  const agree = state.link === "seated" && play.result?.proposed && play.result.rematch;
  const ending = [
    h("p.advice", {}, play.result?.counted && !state.revealed ? words.watch : play.result?.verdict),
    h(
      ".onward",
      {},
      h("button.primary", { onclick: () => actions.open("result") }, words.result),
      agree && h("button.agree", { onclick: () => actions.ask("rematch") }, agree),
    ),
  ];
  const out = play.out && h("p.advice", {}, play.out);
  const wrong = trouble(state);
  return h(
    `main.table.${page.module}`,
    { key: page.match_id, class: { called: page.seats[page.seat].waited }, "aria-busy": state.busy },
    h(
      "header",
      {},
      h(
        ".prompt",
        { role: "status" },
        h("h1", {}, play.title),
        h("p", { class: { trouble: wrong } }, wrong || play.stage),
      ),
      play.rated
        ? iconButton("flag", words.resign, Boolean(play.resigning) && (() => actions.open("resign")))
        : iconButton("undo", words.takeBack, play.can_take_back && (() => actions.open("takeBack"))),
      iconButton("rules", words.help, () => actions.open("help")),
    ),
    h(
      "button.sides",
      {
        class: { crowded: play.sides.length > 3 },
        onclick: () => actions.open(play.result ? "result" : "scores"),
      },
      h("span.unseen", {}, words.scores),
      play.sides.map((side) => chip(state, page, side)),
    ),
    h(".stage", {}, stage),
    h(".tray", { class: { ending: play.result || play.out } }, play.result ? ending : out || tray),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Side} side
 */
function chip(state, page, side) {
  const seats = side.seats.map((seat) => page.seats[seat]);
  const flags = {
    own: side.seats.includes(page.seat),
    waited: seats.some((seat) => seat.waited),
    away: seats.some((seat) => !seat.here),
  };
  return h(
    "span.side",
    { class: flags },
    h("span.faces", {}, faces(page, side)),
    h("span.name", {}, side.name),
    h(
      "b",
      { key: score(state, side) },
      score(state, side),
      seats.length > 0 && side.marks.map((mark) => art(mark)),
    ),
  );
}

/**
 * The portraits of a side's players, or the marker of a side that nobody plays.
 * @param {Page} page
 * @param {Side} side
 */
export function faces(page, side) {
  const pictures = side.seats.map((seat) => page.seats[seat].portrait);
  return (pictures.length ? pictures : side.marks).map((name) => art(name));
}
