/** The small icons of the page, as lines in the colour of the text. */

import { line } from "./pen.js";

const ROUND = "M24 5a19 19 0 1 0 .01 0z";
const LENS = "M21 7a14 14 0 1 0 .01 0zM31 31l11 11M15 21h12";

const STROKES = {
  sound: "M6 19h8l11-9v28l-11-9H6zM32 18q5 6 0 12M37 12q10 12 0 24",
  muted: "M6 19h8l11-9v28l-11-9H6zM32 18l11 12M43 18L32 30",
  undo: "M17 9l-9 9 9 9M8 18h20c16 0 16 22 0 22H18",
  redo: "M31 9l9 9-9 9M40 18H20C4 18 4 40 20 40h10",
  zoom_in: `${LENS}M21 15v12`,
  zoom_out: LENS,
  fit: "M7 17V7h10M31 7h10v10M41 31v10H31M17 41H7V31M20 17h8l4 7-4 7h-8l-4-7z",
  settings:
    "M24 11a13 13 0 1 0 .01 0zM24 20a4 4 0 1 0 .01 0zM24 4v7M24 37v7M4 24h7M37 24h7M10 10l5 5M33 33l5 5M38 10l-5 5M15 33l-5 5",
  help: `${ROUND}M18 19c0-8 13-7 12 0-1 4-6 4-6 9M24 35v.1`,
  info: `${ROUND}M24 22v12M24 15v.1`,
  close: "M11 11l26 26M37 11L11 37",
  check: "M8 26l11 11 21-25",
  menu: "M8 13h32M8 24h32M8 35h32",
  chat: "M11 8h26q6 0 6 6v13q0 6-6 6H23l-11 9 1-9h-2q-6 0-6-6V14q0-6 6-6z",
  log: "M14 16H5c0-11 9-11 9-4v24c0 8 9 8 9-2h20c0 5-2 8-6 8H18M10 7h23q5 0 5 5v22M21 16h10M21 24h10",
  link: "M19 29l10-10M21 14l4-4c9-8 21 4 13 13l-4 4M27 34l-4 4c-9 8-21-4-13-13l4-4",
  copy: "M17 17h24v24H17zM10 31H7V7h24v3",
  download: "M24 6v24M14 21l10 10 10-10M7 33v8h34v-8",
  upload: "M24 31V7M14 16L24 6l10 10M7 33v8h34v-8",
  play: "M14 8l25 16-25 16z",
  pause: "M16 9v30M32 9v30",
  first: "M12 10v28M36 10L21 24l15 14",
  previous: "M31 10L16 24l15 14",
  next: "M17 10l15 14-15 14",
  last: "M36 10v28M12 10l15 14-15 14",
  person: "M24 7a8 8 0 1 0 .01 0zM8 42c0-17 32-17 32 0z",
  bot: "M10 15q14-9 28 0v22q-14 9-28 0zM16 23h3M29 23h3M24 21v13M24 10V4",
  eye: "M4 24c10-16 30-16 40 0-10 16-30 16-40 0zM24 19a5 5 0 1 0 .01 0z",
  bell: "M8 35c6-6 1-27 16-27s10 21 16 27zM20 41q4 3 8 0M24 8V5",
  home: "M5 24L24 7l19 17M11 20v21h9V30h8v11h9V20",
  book: "M24 13C18 8 11 8 5 9v28c6-1 13-1 19 4 6-5 13-5 19-4V9c-6-1-13-1-19 4v28",
  quill: "M7 43l22-24M14 34C12 18 26 7 42 5c-1 16-10 29-28 29z",
  trash: "M8 13h32M18 13V7h12v6M12 13l2 28h20l2-28M21 21v12M27 21v12",
  plus: "M24 9v30M9 24h30",
  minus: "M9 24h30",
  turn: "M39 28a15.5 15.5 0 1 1-3-14l4 4M41 7v12H29",
  dice: "M12 7h24q5 0 5 5v24q0 5-5 5H12q-5 0-5-5V12q0-5 5-5zM16 16h.5M24 24h.5M32 32h.5M32 16h.5M16 32h.5",
  lock: "M10 22h28v20H10zM16 22v-7c0-12 16-12 16 0v7M24 30v4",
  warning: "M24 6l20 35H4zM24 19v10M24 35v.1",
  globe: `${ROUND}M5 24h38M24 5c-11 10-11 28 0 38 11-10 11-28 0-38`,
  hourglass: "M11 6h26M11 42h26M14 6c0 18 20 18 20 36M34 6c0 18-20 18-20 36",
  infirmary: "M19 7h10v12h12v10H29v12H19V29H7V19h12z",
  move: "M7 24h33M28 12l12 12-12 12",
  melee: "M8 7l32 33M40 7L8 40M29 38l9-9M19 38l-9-9",
  shoot: "M12 7c20 0 29 9 29 29zM8 40L40 8M31 7h10v10",
  explore: `${ROUND}M32 16l-5 11-11 5 5-11z`,
  build: "M8 41l19-19M20 13l8-8 15 15-8 8z",
  hint: "M17 20h14v20H17zM21 20v-3c0-5 6-5 6 0v3M24 27v6M14 42h20M6 24h5M37 24h5M8 12l4 3M40 12l-4 3M24 4v4",
  players: "M18 9a7 7 0 1 0 .01 0zM4 40c0-15 28-15 28 0zM31 10c9 0 9 13 0 13M36 29q8 2 8 11h-6",
  friend: "M6 11h36v26H6zM6 12l18 15 18-15",
  recruit: "M19 8a8 8 0 1 0 .01 0zM4 42c0-16 30-16 30 0zM39 13v14M32 20h14",
  done: `${ROUND}M15 25l7 7 12-15`,
  lesson: "M24 5c7 7 5 13 0 13s-7-6 0-13zM19 24h10v17H19zM10 42h28",
};

/** @type {Record<string, string>} */
export const UI = Object.fromEntries(
  Object.entries(STROKES).map(([id, d]) => [id, line(d, 3.6, "currentColor")]),
);
