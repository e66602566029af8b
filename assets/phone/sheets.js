// What opens over a screen: the help, the scores, a take-back, resigning, and the result.

import { art, h } from "./dom.js";
import { faces, iconButton, languageButton, trouble } from "./screens.js";

const PETALS = 14;

/**
 * A question from the table comes before whatever the player has opened.
 * @param {State} state
 * @param {Actions} actions
 */
export function sheet(state, actions) {
  const { page, words } = state;
  const play = page?.play;
  const close = () => actions.open();
  if (play?.question && !state.busy) {
    const { title, text, claim } = play.question;
    const answer = (/** @type {boolean} */ agreed) => () => actions.ask("answer", { agreed, claim });
    return question(words, text, [words.refuse, answer(false)], [words.agree, answer(true)], title);
  }
  if (play?.can_take_back && state.sheet === "takeBack") {
    const ask = () => {
      close();
      actions.ask("takeback");
    };
    return question(words, words.takeBackAdvice, [words.cancel, close], [words.takeBack, ask]);
  }
  if (page && play?.resigning && state.sheet === "resign") {
    const resign = () => {
      close();
      actions.ask("resign", { match_id: page.match_id, seat: page.seat });
    };
    return question(words, play.resigning, [words.cancel, close], [words.resign, resign], words.resignTitle);
  }
  if (page && state.sheet === "help") {
    const tips = page.tips.map((tip) => h("li", {}, art(tip.picture), h("p", {}, tip.text)));
    return dialog(words.help, words, close, h("ul.tips", {}, tips), languageButton(state, actions));
  }
  if (page && play?.result && state.sheet === "result")
    return result(state, page, play, play.result, actions);
  if (page && play && !play.result && state.sheet === "scores") {
    return dialog(words.scores, words, close, play.rows.length ? pad(words, page, play) : words.noScores);
  }
  return null;
}

/**
 * @param {string} title
 * @param {Words} words
 * @param {() => void} close
 * @param {Child[]} body
 */
function dialog(title, words, close, ...body) {
  /** @param {Event} event a tap on the dialog itself is one beside its paper */
  const onclick = (event) => event.target === event.currentTarget && close();
  return h(
    "dialog",
    { key: title, "aria-label": title, onclose: close, onclick },
    h("header", {}, h("h2", {}, title), iconButton("close", words.close, close)),
    h(".body", {}, body),
  );
}

/**
 * @param {Words} words
 * @param {string} text
 * @param {[string, () => void]} no
 * @param {[string, () => void]} yes
 */
function question(words, text, no, yes, title = words.takeBackTitle) {
  const answers = [h("button", { onclick: no[1] }, no[0]), h("button.primary", { onclick: yes[1] }, yes[0])];
  return dialog(title, words, no[1], h("p", {}, text), h(".actions", {}, answers));
}

/**
 * @param {Words} words
 * @param {Page} page
 * @param {Play} play
 */
function pad(words, page, { sides, rows }) {
  const won = (/** @type {number} */ side) => ({ class: { won: sides[side].won } });
  const heads = sides.map((side, index) =>
    h("th", { scope: "col", ...won(index) }, faces(page, side), h("span.name", {}, side.name)),
  );
  const lines = rows.map(({ label, points, pictures }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      points.map((figure, side) => h("td", won(side), pictures[side] && art(pictures[side]), figure)),
    ),
  );
  const totals = sides.map((side, index) => h("td", won(index), side.score));
  return h(
    "table.pad",
    {},
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, lines),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, words.total), totals)),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Result} outcome
 * @param {Actions} actions
 */
function result(state, page, play, outcome, actions) {
  const { words } = state;
  const open = state.link === "seated";
  const others = outcome.switches.map((other) =>
    h("button", { onclick: () => actions.ask("rematch", { switch: other.switch }) }, other.label),
  );
  const rematch = h("button.primary", { onclick: () => actions.ask("rematch") }, outcome.rematch);
  const won = play.sides.some((side) => side.won && side.seats.includes(page.seat));
  return dialog(
    outcome.verdict,
    words,
    () => actions.open(),
    won && petals(),
    h(
      ".result",
      {},
      h("section.standing", {}, podium(page, play), outcome.note && h("p.advice", {}, outcome.note)),
      postcard(state, page),
    ),
    open && others.length > 0 && h("section.next", {}, h("h3", {}, words.next), h(".actions", {}, others)),
    h("section", {}, h("h3", {}, words.scores), pad(words, page, play)),
    outcome.stays &&
      h("footer", {}, h("p.status", { role: "status" }, trouble(state)), open && outcome.rematch && rematch),
  );
}

/**
 * @param {State} state
 * @param {Page} page
 */
function postcard({ words, postcard: card, link }, page) {
  if (card?.match_id !== page.match_id) {
    return link === "seated" && h("figure", {}, h("p.blank", {}, words.drawing));
  }
  if (!card.png) return null;
  const picture = `data:image/png;base64,${card.png}`;
  const download = `spring-table-${page.match_id.slice(0, 6)}.png`;
  return h(
    "figure",
    {},
    h("img", { src: picture, alt: words.postcard }),
    h(
      "figcaption",
      {},
      h("a.button", { href: picture, download }, words.save),
      h("small", {}, words.saveHint),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Play} play
 */
function podium(page, { sides }) {
  const ranked = [...sides].sort((one, other) => +other.won - +one.won || other.score - one.score);
  const lines = ranked.map((side) =>
    h(
      "li",
      { class: { won: side.won } },
      h("span.faces", {}, faces(page, side)),
      h("span.name", {}, side.name),
      h("b", {}, side.score),
    ),
  );
  return h("ol.podium", {}, lines);
}

function petals() {
  const each = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    art(`common/petal-${(n % 3) + 1}`, "", { "--across": ((n * 37) % 100) / 100, "--late": (n * 5) % 9 });
  return h("span.petals", {}, Array.from({ length: PETALS }, each));
}
