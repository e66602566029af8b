// The sheets at a game's end: the count, the result, and the result of a game before this one.

import { art, h } from "./dom.js";
import { dialog, distinctName, faces, trouble } from "./parts.js";
import { pad } from "./scores.js";

const PETALS = 14;

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Actions} actions
 */
export function countSheet({ words, rowsCounted: counted = 0 }, page, play, actions) {
  const footer = h("button", { onclick: actions.skipCount }, words.skip);
  const about = { key: "count", title: words.counting, close: actions.close, footer, full: true };
  return dialog(about, words, h(".count", {}, pad(words, page, play, { counted })));
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Result} result
 * @param {Actions} actions
 */
export function resultSheet(state, page, play, result, actions) {
  const { words } = state;
  const seated = state.link === "seated";
  const games = result.switches.map(({ label, switch: game, proposed }) => {
    const onclick = () => (proposed ? agree(result, actions) : actions.ask("rematch", { switch: game }));
    return h("button", { "aria-pressed": proposed && result.proposed, disabled: !seated, onclick }, label);
  });
  const leave = !result.window && h("button.leave", { onclick: actions.leave }, words.leave);
  const footer = [
    h("p.status", {}, trouble(state) || result.stays),
    seated && h(".actions", {}, leave, voteButton(state, result, actions, ".primary")),
  ];
  const offered = games.length > 1 && !["closed", "left"].includes(state.link);
  const next = offered && h("section.next", {}, h("h3", {}, words.next), h(".choices", {}, games));
  const about = { key: "result", title: result.verdict, close: actions.close, footer, full: true };
  return dialog(about, words, outcome(state, page, play, result, next));
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Actions} actions
 */
export function earlierSheet(state, page, { close }) {
  const { words } = state;
  const { play } = page;
  const footer = [
    h("p.status", {}, words.earlier),
    h(".actions", {}, h("button.primary", { onclick: close }, words.onward)),
  ];
  const about = { key: page.match_id, title: play?.result?.verdict ?? page.game, close, footer };
  if (!play?.result) return dialog(about, words, h("p", {}, play?.out));
  return dialog({ ...about, full: true }, words, outcome(state, page, play, play.result));
}

/**
 * Agrees to the next game, or withdraws that.
 * @param {State} state
 * @param {Result} result
 * @param {Actions} actions
 * @param {string} classes of the button that agrees
 */
export function voteButton({ link, words }, result, actions, classes) {
  if (link !== "seated") return null;
  const onclick = () => (result.rematch ? agree(result, actions) : actions.ask("answer", { agreed: false }));
  const button = `button${result.rematch ? classes : ".withdraw"}`;
  return h(button, { name: "vote", onclick }, result.rematch || words.withdraw);
}

/**
 * It names the game that was on offer, since another may be proposed while it is on its way.
 * @param {Result} result
 * @param {Actions} actions
 */
function agree({ offer }, actions) {
  actions.ask("rematch", offer ? { switch: offer } : {});
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Play} play
 * @param {Result} result
 * @param {Child} [next]
 */
function outcome(state, page, play, { note }, next) {
  const { words } = state;
  const won = play.sides.some((side) => side.won && side.seats.includes(page.seat));
  return [
    won && petals(),
    h(
      ".result",
      {},
      h("section.standing", {}, podium(page, play), note && h("p.advice", {}, note)),
      postcard(state, page),
    ),
    next,
    h("section", { key: "pad" }, h("h3", {}, words.scores), pad(words, page, play)),
  ];
}

/**
 * @param {State} state
 * @param {Page} page
 */
function postcard({ words, postcards, link }, page) {
  const card = postcards[page.match_id];
  if (!card) {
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
      distinctName(side, sides),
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
