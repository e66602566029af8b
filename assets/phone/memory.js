// What outlives a reload. Where a browser allows no storage, the tab's own history holds it.

/**
 * @typedef {object} Memory
 * @property {string} [name]
 * @property {string} [language]
 * @property {Record<string, string>} [tokens] by the table's code, the newest last
 * @property {[string, string][]} [visitors] each name that has played on this phone, with its key
 * @property {{match: string, draft?: unknown, revealed?: boolean}} [game]
 */

const KEY = "spring-table";
const TABLES_KEPT = 8;
const VISITORS_KEPT = 16;

/** @returns {Memory} */
export function recall() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? history.state ?? {};
  } catch {
    return history.state ?? {};
  }
}

/** @param {Memory} changes */
export function remember(changes) {
  const memory = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    history.replaceState(memory, "");
  }
}

/** @param {string} code */
export function heldToken(code) {
  return recall().tokens?.[`/${code}`];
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
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  remember({ tokens: { ...otherTokens(code), [`/${code}`]: token } });
}

/** @param {string} code */
export function dropToken(code) {
  remember({ tokens: otherTokens(code) });
}

/** @param {string} code */
function otherTokens(code) {
  const others = Object.entries(recall().tokens ?? {}).filter(([key]) => key !== `/${code}`);
  return Object.fromEntries(others.slice(-TABLES_KEPT));
}
