// An open sheet has an entry in the browser's history, so that Back closes it and does not leave the table.

let wanted = false;
let goingBack = false;

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    const byPlayer = !goingBack && !history.state?.sheet;
    goingBack = false;
    if (byPlayer) close();
    else followSheet(wanted);
  });
}

/** @param {boolean} open */
export function followSheet(open) {
  wanted = open;
  if (goingBack || open === Boolean(history.state?.sheet)) return;
  goingBack = !open;
  if (open) history.pushState({ ...history.state, sheet: true }, "");
  else history.back();
}
