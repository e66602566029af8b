// Ohanami: the hand, the seat's gardens and the others'. ohanami/phone.py sends the table.

import { buttons, neighbour, onKey, press } from "./input.js";
import { finished } from "./ohanami/plan.js";
import { stage } from "./ohanami/stage.js";
import { spokenAdvice, tray } from "./ohanami/tray.js";

export { follow } from "./ohanami/plan.js";

/** @import {Draft, Table} from "./ohanami/table.js" */

/** @type {GameScript<Table, Draft>["draw"]} */
export function draw(table, draft, hands) {
  const now = { table, draft, hands };
  const next = finished(draft) ? [".tray .primary:enabled"] : [".plot button:enabled", ".kept .held"];
  return { stage: stage(now), tray: tray(now), hand: table.words.hand, advice: spokenAdvice(now), next };
}

onKey("ohanami", ({ key }) => {
  if (key === "Escape") return press(buttons(".colours[aria-expanded=true]")[0]);
  if (document.activeElement?.matches(".scoring")) return; // there the arrows scroll
  const focused = document.activeElement?.closest("button");
  if (key === "Enter") return !focused && press(buttons(".tray .primary")[0]);
  const gardens = buttons(".plot button");
  const inTray = buttons(".tray button");
  const next = neighbour(
    key,
    buttons(".kept .card").length ? [...gardens, ...inTray] : [...inTray, ...gardens],
    focused,
  );
  next?.focus();
  return next;
});
