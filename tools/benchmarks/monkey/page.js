// Runs before the page's own scripts. It keeps the page's clock, watches its clicks, and finds what to tap.

(() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const realTimeout = setTimeout.bind(window);
  const realClear = clearTimeout.bind(window);
  const timers = new Map();
  let state;
  let now = 1000;
  let mark = 0;
  // The sockets on which the last page and the last mark came.
  let heardOn;
  let markedOn;
  let sent = 0;
  let clicks = 0;
  let expected = 0;
  let onDisabled = false;
  let before = "";
  let changed = false;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.setTimeout = (action, delay) => {
    const id = realTimeout(() => timers.delete(id) && action(), delay);
    timers.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id) && realClear(id);
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (data.startsWith('{"type":"page"')) heardOn = this;
        else if (data.includes('"beat","mark"')) [mark, markedOn] = [JSON.parse(data).mark, this];
      });
    }
    send(text) {
      sent++;
      super.send(text);
    }
  };

  // The page is laid out and can be touched, but painting it would be most of the work.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(`
    body > *, ::backdrop { opacity: 0 !important }
    * { animation: none !important; transition: none !important; box-shadow: none !important }
    button *, .others, .growth, table { visibility: hidden !important }`);
  document.adoptedStyleSheets = [unpainted];

  const summary = () =>
    state && JSON.stringify([state.draft, state.sheet, state.link, state.busy, state.earlier.length, sent]);
  addEventListener("pointerdown", ({ target }) => (onDisabled = Boolean(target.closest(":disabled"))), true);
  addEventListener("click", () => ([before, changed, clicks] = [summary(), false, clicks + 1]), true);
  addEventListener("click", () => (changed = summary() !== before));

  async function until(condition, patience) {
    const end = Date.now() + patience;
    while (!condition() && Date.now() < end) await new Promise((done) => realTimeout(done, 2));
    return Boolean(condition());
  }

  function atRest() {
    if (!one("main") || state.busy || Boolean(history.state?.sheet) !== Boolean(one("dialog"))) return false;
    if (state.link !== "seated") return ["new", "queued", "refused"].includes(state.link);
    return !state.page.play || (one("main.table") && (!one(".podium") || one("figure img")?.naturalWidth));
  }

  /** The moves that the screen shows as staged or planned, each under a name for the decision. */
  function staged(control) {
    const { table } = state.page.play;
    const chosen = (selector) => one(`${selector}[aria-pressed=true]`);
    if (one(".table.garden")) {
      if (!control.matches(".primary")) return {};
      const tile = table.hand.find((each) => each.name === chosen(".tile").ariaLabel.split(" ×")[0]).id;
      const bird = chosen(".birds button")?.firstChild.src.match(/bird-(.*)\.svg/)[1];
      return { [`move ${table.turn}`]: { tile, cell: chosen(".cell").dataset.cell, ...(bird && { bird }) } };
    }
    if (!control.matches(".primary, [data-row]")) return {};
    const moves = {};
    for (const each of all(".card")) {
      const card = Number(each.dataset.card);
      let row = [...each.querySelectorAll(".dots i")].findIndex((dot) => dot.matches(".planned"));
      if (each.matches(".discarded")) row = null;
      if (each.matches(".held") && control.dataset.row)
        row = control.matches(".discard") ? null : +control.dataset.row;
      if (row !== -1) moves[`card ${card}`] = { card, row };
    }
    const pick = all(".hand:not(.kept) .card[aria-pressed=true]").map((each) => Number(each.dataset.card));
    if (pick.length && control.matches(".primary"))
      moves[`pick ${table.turn}`] = { pick: pick.sort((a, b) => a - b) };
    return moves;
  }

  /** What is to be done next, and the controls that would do it. */
  function options({ name, wish, chance, last }) {
    if (one(".choices") && !state.page) {
      const seats = all(".choices [aria-pressed=false]");
      return ["claim", seats.filter((each) => each.textContent.startsWith(`${name} (`))];
    }
    if (!state.page) return ["join", all("form .primary")];
    const { play } = state.page;
    if (!play) return ["", []];
    if (one("[role=alertdialog]")) {
      const about = play.question.claim ? "claim" : "take-back";
      return chance < 0.7
        ? [`${about} agreed`, all("dialog .primary")]
        : [`${about} refused`, all("dialog footer button:not(.primary)")];
    }
    if (state.earlier.length) return ["earlier result", all("dialog .primary")];
    if (play.result) {
      if (!one("dialog")) return ["", all(".ending .primary")];
      if (state.sheet !== "result") return ["", all("dialog header button")];
      if (last) return ["", []];
      if (!play.result.rematch) return ["vote withdrawn", chance < 0.1 ? all("dialog .withdraw") : []];
      if (!play.result.proposed && chance < 0.7) return ["switch", all(".next button")];
      return ["rematch", all("dialog footer .primary")];
    }
    if (state.sheet === "takeBack" && one("dialog") && chance < 0.8)
      return ["take-back asked", all("dialog .primary")];
    if (one("dialog")) return ["", all("dialog header button")];
    if (one(".scoring")) return ["", all(".colours")];
    if (play.asking) return ["take-back withdrawn", chance < 0.15 ? all("header .withdraw") : []];
    if (wish === "sheet") return ["sheet", all("button.sides, .colours, header .icon:last-child")];
    if (wish === "take-back") return ["", all("header .icon:enabled:not(:last-child)")];
    if (wish === "second thought") {
      return [
        "second thought",
        all(":is(.tile, .birds button, .cell, .card, .again, .discard, .plot button):enabled"),
      ];
    }
    const picked = all(".hand:not(.kept) .card[aria-pressed=true]").length;
    const early = chance < 0.4 && !state.page.play.table.plan; // plans before its turn
    const unplanned = one(".card.held:not(.discarded):not(:has(.planned))");
    const lists = [
      early && unplanned && picked !== 1 ? all(".plot button:enabled") : [],
      all(".tray .primary:enabled"),
      all(".cell.lit"),
      all(".tile[aria-pressed=false]:enabled"),
      all(".called .hand:not(.kept) .card[aria-pressed=false]"),
      unplanned
        ? all(".called .plot button:enabled")
        : all(".called .kept .card:not(.discarded):not(:has(.planned))"),
    ];
    return ["", lists.find((list) => list.length) ?? []];
  }

  window.monkey = {
    /** Waits for the last tap's click, and says whether it changed anything. */
    async landed() {
      const came = await until(() => clicks >= expected, onDisabled ? 40 : 1500);
      expected = clicks;
      return came && changed;
    },
    async again(answered) {
      await this.landed();
      if (answered) await until(atRest, 1000);
      now += 150;
    },
    /** Waits for a new connection. In a `hurry`, the page's timers run out at once. */
    async reconnected(hurry) {
      await this.landed();
      if (hurry) for (const [id, action] of [...timers]) if (timers.delete(id)) action();
      if (!(await until(() => heardOn !== markedOn, 30_000))) throw new Error("it does not reconnect");
    },
    hide(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
    /** Whether the page has sent anything since it was last asked. */
    async rest() {
      state ??= (await import(new URL("phone/state.js", document.baseURI))).state;
      await this.landed();
      if (!(await until(atRest, 30_000)))
        throw new Error(`stuck at ${state.link}: ${document.body.innerText}`);
      const spoke = sent > 0;
      sent = 0;
      return spoke;
    },
    /** Null if the host has yet to be asked whether it has finished. */
    async look(order) {
      if (await this.rest()) return null;
      if (state.page && !(await until(() => mark >= order.mark && atRest(), 1000))) return null;
      now += 600;
      const { page, earlier } = state;
      const [deed, controls] = options(order);
      const control = controls[Math.floor(order.which * controls.length)];
      control?.scrollIntoView({ block: "nearest" });
      const box = control?.getBoundingClientRect();
      return {
        deed,
        point: box && [box.x + box.width / 2, box.y + box.height / 2],
        label: control && (control.ariaLabel ?? control.textContent),
        staged: control?.closest("main.table") ? staged(control) : {},
        match: page?.match_id,
        name: page?.seats[page.seat].name,
        result: one(".podium") && one("figure img")?.naturalWidth && (earlier[0] ?? page).match_id,
      };
    },
  };
  // A finger that comes down is owed a click.
  addEventListener("pointerdown", () => (expected = clicks + 1), true);
})();
