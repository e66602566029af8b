// The screens before a game: asking for a name, and the lobby.

import { art, h } from "./dom.js";
import { distinctName, languageButton, trouble } from "./parts.js";

const NAME_LENGTH = 40;

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function welcome(state, actions) {
  const { words, link } = state;
  const trying = ["connecting", "unreachable", "queued"].includes(link);
  const seats = link === "queued" ? seatsToClaim(state, actions) : null;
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
    autofocus: matchMedia("(pointer: fine)").matches,
    disabled: trying,
  });
  return h(
    "main.porch",
    { key: "welcome" },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, art(words.lettering, "", { alt: words.title })),
      h("p", {}, state.far ? words.welcomeFar : words.welcome),
    ),
    h(
      "form.paper",
      { onsubmit },
      !seats && h("label", {}, words.name, field),
      h("p.status", { class: { trying } }, trouble(state)),
      link === "unreachable" && h("p.advice", {}, words.otherBrowser),
      seats,
      h(
        ".actions",
        {},
        trying
          ? h("button", { key: "cancel", name: "join", type: "button", onclick: actions.leave }, words.cancel)
          : h("button.primary", { name: "join" }, link === "new" ? words.join : words.again),
      ),
    ),
    languageButton(state, actions),
  );
}

/**
 * At a full table that has no host to ask.
 * @param {State} state
 * @param {Actions} actions
 */
function seatsToClaim({ queue }, actions) {
  const buttons = Object.entries(queue?.seats ?? {}).map(([seat, name]) => {
    const chosen = queue?.claim === Number(seat);
    const onclick = () => chosen || actions.claim(Number(seat));
    return h("button", { type: "button", "aria-pressed": chosen, onclick }, name);
  });
  return buttons.length > 0 && h(".choices", { key: "seats" }, buttons);
}

/**
 * @param {State} state
 * @param {Page} page
 * @param {Actions} actions
 */
export function lobby(state, page, actions) {
  const { words } = state;
  const renamed = page.seats[page.seat].name !== state.name.trim();
  const teams = page.teams.map(({ title, seats }) =>
    h(
      "section",
      { class: { team: title } },
      title && h("h2", {}, title),
      h(
        "ol.seats",
        { "aria-label": title || words.players },
        seats.map((number) => seatLine(words, page, number)),
      ),
    ),
  );
  return h(
    "main.porch.lobby",
    { key: "lobby" },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, page.game),
      h("p", {}, h("b", {}, page.mode)),
      h("p.blurb", {}, page.blurb),
      h("p.status.trying", {}, trouble(state)),
    ),
    h(
      ".paper",
      {},
      teams,
      renamed && h("p.advice", {}, page.called),
      h(
        ".actions",
        {},
        !page.play && h("button", { onclick: actions.leave }, words.leave),
        h("button.primary", { key: "help", onclick: () => actions.open("help") }, words.help),
      ),
    ),
    languageButton(state, actions),
  );
}

/**
 * @param {Words} words
 * @param {Page} page
 * @param {number} number
 */
function seatLine(words, page, number) {
  const seat = page.seats[number];
  return h(
    "li",
    { class: { away: !seat.here } },
    art(seat.portrait),
    distinctName(seat, page.seats),
    h("small", {}, number === page.seat ? words.you : seat.note),
  );
}
