// The browser's tab, which says when the table is waiting for this player.

const ICON = 64; // pixels

const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const plain = Object.assign(new Image(), { src: link.href });
let marked = "";

/** @param {State} state */
export function labelTab({ page, words, language, link: connection }) {
  const play = connection === "seated" ? page?.play : undefined;
  const call = play && (play.question?.title ?? (page?.seats[page.seat].waited && words.yourTurn));
  const name = page?.game ?? words.title;
  const title = call ? `● ${call} · ${name}` : name;
  const icon = call ? markedIcon() : plain.src;
  if (document.title !== title) document.title = title;
  if (link.href !== icon) link.href = icon;
  document.documentElement.lang = language;
}

/** The icon with a red dot. */
function markedIcon() {
  if (marked) return marked;
  const canvas = Object.assign(document.createElement("canvas"), { width: ICON, height: ICON });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  if (plain.naturalWidth) pen.drawImage(plain, 0, 0, ICON, ICON);
  Object.assign(pen, { fillStyle: "#d6301a", strokeStyle: "#fff", lineWidth: ICON / 12 });
  pen.arc(0.66 * ICON, 0.34 * ICON, 0.3 * ICON, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  const picture = canvas.toDataURL();
  if (plain.naturalWidth) marked = picture;
  return picture;
}
