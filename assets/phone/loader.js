// Fetches a game's script, style sheet and pictures when a table first needs them.

import { artAddress } from "./dom.js";
import { show, state } from "./state.js";

const RELOAD_PAUSE = 3500; // milliseconds

/** @type {Map<string, GameScript | undefined>} */
const scripts = new Map();
/** Kept so that they stay in memory, and show even when the host has gone. */
const pictures = [];

/**
 * Nothing until it has come, and then the page is drawn again.
 * @param {string} module
 * @param {string[]} art
 */
export function loadedGame(module, art) {
  if (!scripts.has(module)) load(module, art);
  return scripts.get(module);
}

/**
 * A browser never asks twice for a module that failed, so then only a reload helps.
 * @param {string} module
 * @param {string[]} art
 */
async function load(module, art) {
  scripts.set(module, undefined);
  const style = document.createElement("link");
  const styled = new Promise((onload, onerror) => Object.assign(style, { onload, onerror }));
  document.head.append(Object.assign(style, { rel: "stylesheet", href: `phone/games/${module}.css` }));
  try {
    const [script] = await Promise.all([import(`./games/${module}.js`), styled]);
    scripts.set(module, script);
  } catch {
    setInterval(() => state.link === "seated" && location.reload(), RELOAD_PAUSE);
    return;
  }
  pictures.push(...art.map((name) => Object.assign(new Image(), { src: artAddress(name) })));
  show({});
}
