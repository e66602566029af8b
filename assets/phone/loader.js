// Fetches a game's script, style sheet and pictures when a table first needs them.

import { artAddress } from "./dom.js";
import { show, state } from "./state.js";

// In milliseconds.
const PATIENCE = 15_000;
const RELOAD_PAUSE = 3500;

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
 * A browser never asks twice for a module that failed or never came, so then only a reload helps.
 * @param {string} module
 * @param {string[]} art
 */
async function load(module, art) {
  scripts.set(module, undefined);
  const style = document.createElement("link");
  const styled = new Promise((onload, onerror) => Object.assign(style, { onload, onerror }));
  document.head.append(Object.assign(style, { rel: "stylesheet", href: `phone/games/${module}.css` }));
  const overdue = new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE));
  try {
    const [script] = await Promise.race([Promise.all([import(`./games/${module}.js`), styled]), overdue]);
    scripts.set(module, script);
  } catch {
    setInterval(() => state.link === "seated" && location.reload(), RELOAD_PAUSE);
    return;
  }
  pictures.push(...art.map((name) => Object.assign(new Image(), { src: artAddress(name) })));
  show({});
}
