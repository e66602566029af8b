// All that the page shows, and the way to change it.

import { recall } from "./memory.js";

const NOTICE_TIME = 5000; // milliseconds

/** @type {Record<string, Words>} */
const wordsOf = await (await fetch("words.json")).json();
const languages = Object.keys(wordsOf);
const wished = [recall().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
const first = wished.find((each) => each && languages.includes(each)) ?? languages[0];

/** @type {State} */
export const state = {
  ...speaking(first),
  wishedLanguage: first,
  far: location.protocol.startsWith("https"),
  name: recall().name ?? "",
  link: "new",
  busy: false,
  earlier: [],
  postcards: {},
};
let draw = () => {};
let noticeTimer = 0;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

/** @param {Partial<State>} changes */
export function show(changes) {
  Object.assign(state, changes);
  draw();
}

/** @param {string} notice */
export function notify(notice) {
  state.notice = notice;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => show({ notice: undefined }), NOTICE_TIME);
}

/** @param {string} language */
export function languageAfter(language) {
  return languages[(languages.indexOf(language) + 1) % languages.length];
}

/**
 * The part of the state that a language decides.
 * @param {string} language
 */
export function speaking(language) {
  return { language, words: wordsOf[language], otherLanguage: wordsOf[languageAfter(language)].language };
}
