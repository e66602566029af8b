// What outlives a reload. Where a browser allows no storage, the tab's own history holds it.

/**
 * @typedef {object} Memory
 * @property {string} [name]
 * @property {string} [language]
 * @property {Record<string, string>} [tokens] by the table's code, the newest last
 * @property {Record<string, Visit>} [tables] by the same keys
 * @property {[string, string][]} [visitors] each name that has played on this phone, with its key
 * @property {{match: string, draft?: unknown, revealed?: boolean}} [game]
 *
 * @typedef {object} Visit
 * @property {boolean} [left] if so, the page waits to be asked before it joins again
 * @property {string} [tab] the one in which the player last looked at the table
 */

const KEY = "spring-table";
const TABLES_KEPT = 64;
const VISITORS_KEPT = 16;

/** @type {Memory} */
let unstored = history.state ?? {};

/** @returns {Memory} */
export function recall() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? unstored;
  } catch {
    return unstored;
  }
}

/** @param {Memory} changes */
export function remember(changes) {
  const memory = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    unstored = memory;
    history.replaceState({ ...memory, sheet: history.state?.sheet }, ""); // `sheet` is back.js's
  }
}

/** @param {string} code */
export function joinsByItself(code) {
  const { tokens, tables } = recall();
  return Boolean(tokens?.[`/${code}`]) && !tables?.[`/${code}`]?.left;
}

/**
 * The secret that holds this browser's seat at a table. Nothing that the player does forgets it.
 * @param {string} code
 */
export function tokenFor(code) {
  const { tokens } = recall();
  const token = tokens?.[`/${code}`] ?? newToken();
  remember({ tokens: withNewest(tokens, code, token) });
  return token;
}

/**
 * @param {string} code
 * @param {Visit} changes
 */
export function noteTable(code, changes) {
  const { tables } = recall();
  remember({ tables: withNewest(tables, code, { ...tables?.[`/${code}`], ...changes }) });
}

/**
 * The secret by which a host knows this player again. Somebody who borrows the phone, and types another name,
 * gets their own.
 * @param {string} name
 */
export function visitorKey(name) {
  const read = name.normalize("NFKC").trim().toLowerCase();
  const visitors = recall().visitors ?? [];
  const key = visitors.find(([each]) => each === read)?.[1] ?? newToken();
  remember({ visitors: [...visitors.filter(([each]) => each !== read).slice(-VISITORS_KEPT), [read, key]] });
  return key;
}

/** Plain HTTP has no `randomUUID`. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @template T
 * @param {Record<string, T> | undefined} byTable
 * @param {string} code
 * @param {T} value
 */
function withNewest(byTable, code, value) {
  const others = Object.entries(byTable ?? {}).filter(([key]) => key !== `/${code}`);
  return { ...Object.fromEntries(others.slice(-TABLES_KEPT)), [`/${code}`]: value };
}
