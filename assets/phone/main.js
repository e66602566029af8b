// Starts the page, and draws it whenever its state has changed.

import { followSheet, onBack } from "./back.js";
import { h, render } from "./dom.js";
import { closeResult, followResults, openResult, skipCount } from "./ending.js";
import { keepingFocus } from "./focus.js";
import { loadedGame } from "./loader.js";
import { remember } from "./memory.js";
import { lobby, welcome } from "./porch.js";
import { ask, claim, connection, join, leave, rejoin, switchLanguage } from "./seat.js";
import { sheet } from "./sheets.js";
import { announce, liveRegion } from "./speech.js";
import { onChange, show, state } from "./state.js";
import { labelTab } from "./tab.js";
import { drawGame, table } from "./table.js";
import { guardTaps, noteNewSheet } from "./taps.js";

/** @type {Actions} */
const actions = {
  join,
  leave,
  claim,
  switchLanguage,
  ask,
  openResult,
  skipCount,
  open: (sheet) => show({ sheet }),
  close() {
    if (state.page?.play?.question && !state.busy) show({});
    else if (state.earlier.length || state.sheet === "result") closeResult();
    else show({ sheet: undefined });
  },
  change: (draft) => show({ draft }),
  project: (projecting) => show({ projecting }),
};

function draw() {
  const { page } = state;
  const script = page?.module ? loadedGame(page.module, page.art) : undefined;
  if (page?.play && script) {
    state.draft = script.follow(page.play.table, state.draft);
    remember({ game: { match: page.match_id, draft: state.draft, revealed: state.revealed } });
  }
  state.busy = connection.busy;
  followResults((match_id) => connection.send({ type: "receipt", match_id }));
  labelTab(state);

  const open = sheet(state, actions);
  const game = page?.play && script ? drawGame(state, page, page.play, script, actions) : undefined;
  const shown = screen(game);
  (open ?? shown).children.push(h("p.notice", { key: "notice" }, state.notice)); // a sheet would cover it
  open?.children.push(liveRegion());
  keepingFocus(() => {
    render(document.body, [shown, liveRegion(), open]);
    const dialog = document.querySelector("dialog");
    if (dialog && !dialog.open) {
      dialog.showModal();
      noteNewSheet();
    }
    return [...(game?.next ?? []), ".ending .primary", ".dock h2"];
  });
  announce(state, game);
  followSheet(Boolean(open));
}

/** @param {Drawn | undefined} game */
function screen(game) {
  const { page } = state;
  if (!page) return welcome(state, actions);
  return page.play && game ? table(state, page, page.play, game, actions) : lobby(state, page, actions);
}

onChange(draw);
onBack(actions.close);
guardTaps();
document.addEventListener("visibilitychange", draw);
rejoin();
