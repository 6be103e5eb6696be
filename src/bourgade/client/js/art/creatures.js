/** Animals and beasts. */

import {
  BARK,
  CREAM,
  GOLD,
  INK,
  LEAF,
  LIVERY,
  PARCHMENT,
  PINE,
  RED,
  SKIN,
  STEEL,
  STONE,
  STRAW,
  WOOD,
  at,
  dot,
  line,
  ring,
  rod,
  shape,
  wash,
} from "./pen.js";

const FUR = "#858a90";
const TAWNY = "#dda94a";
export const HORSE_HEAD =
  "M11 44c-2-14 1-27 12-32l2-7 4 7c5 3 9 10 14 16 1 4-3 7-6 5-3-3-7-2-10-5 0 6 6 9 7 16q-11 3-23 0z";
export const MANE = "M24 10c-7-2-11 1-12 4-4 1-6 5-5 8-4 3-4 7-2 10-3 4-2 9 0 12l8-1z";

const DOG =
  rod("M12 40c-6-1-8-6-6-12", WOOD, 2.2) +
  shape("M10 44c-2-9 4-16 12-21l10 1c2 5 1 10 1 16l4 2v2z", "#d9a866") +
  wash("M27 26h5l.3 12q-5-4-5.3-12z", CREAM) +
  line("M27 35v9M15 35c6-2 9 3 7 7l3 2") +
  shape("M20 16c0-9 12-11 15-4l9 3c0 5-4 7-11 7l-1 4-11-2z", "#d9a866") +
  shape("M25 8c-7 0-9 8-7 13 5 1 9-6 7-13z", BARK) +
  rod("M22 24.5l10 2", LIVERY, 2) +
  dot(31, 13.5, 1.3) +
  dot(43.3, 15.6, 1.9);

/** @type {Record<string, string>} */
export const CREATURES = {
  knights:
    rod("M7 43V3", WOOD, 1.6) +
    shape("M8 2h15l-4 4 4 4H8z", LIVERY) +
    at(
      2,
      1,
      1,
      shape(HORSE_HEAD, "#57504b") +
        shape("M11 44c-1-8-1-15 2-21l14 6c1 6 6 8 7 15q-11 3-23 0z", LIVERY) +
        line("M21 31v11M16 36h11", 2.4, CREAM) +
        shape("M13 23c2-5 5-9 10-11h6c5 3 8 8 12 13l-5 4-9-5v5z", STEEL) +
        line("M17 17l8 6M21 13.5l4 4", 0.9) +
        dot(31, 19, 1.7),
    ),
  wolves:
    shape("M8 3l11 9h10l11-9 1 17 5 8-6 1 2 5-9 2-9 10-9-10-9-2 2-5-6-1 5-8z", FUR) +
    wash("M10.5 8.5l6 5-5.5 4zM37.5 8.5l-6 5 5.5 4z", INK, 0.75) +
    wash("M9 30l10-2 3-7h4l3 7 10 2-7 5-8 9.5-8-9.5z", CREAM) +
    wash("M20 12h8l-2 20h-4z", "#585d63") +
    shape("M12.5 20.5l8 3.5-5 1.5zM35.5 20.5l-8 3.5 5 1.5z", GOLD) +
    shape("M20.5 33h7L24 37z", INK) +
    line("M19.5 39q3 1 4.5-2 1.5 3 4.5 2"),
  dogs: DOG,
  dog: DOG,
  cart:
    rod("M34 28l12 5", WOOD) +
    shape("M8 20c-3-9 4-11 6-12l-1-3h5l-1 3c5 2 7 6 5 12z", CREAM) +
    shape("M21 20c-2-12 17-13 15 0z", STRAW) +
    shape("M3 18h36l-3 14H6z", WOOD) +
    wash("M4.5 21h33l-.8 4H5.3z", LIVERY) +
    ring(21, 34, 10.5, BARK) +
    ring(21, 34, 7.3, PARCHMENT) +
    line("M21 27v14M14 34h14M16 29l10 10M26 29L16 39", 1.4) +
    ring(21, 34, 2, WOOD),
  griffin:
    rod("M10 34C3 35 2 29 4 25", TAWNY, 1.4) +
    shape("M4 26c-3-2-2-5 0-7 2 2 3 5 0 7z", BARK) +
    rod("M32 29l7 2 4-3M30 34l4 5v4h4", GOLD, 2.4) +
    shape("M8 34c0-7 9-8 17-8l8 4c0 6-7 8-14 7l-3 4 4 2v2h-9l-1-5z", TAWNY) +
    shape("M25 29C15 29 11 24 10 21l3-1c-4-2-6-5-6-8l4 1C8 10 7 6 8 2c7 5 17 7 19 18z", BARK) +
    line("M13 20l9 4M11 13l11 7M14 9l9 8", 1, STRAW) +
    shape("M24 26c2-5 1-10 3-14l-2-7 6 3c5-1 8 1 9 4l-3 7c-1 3 0 7-1 12l-3-3-2 5-3-5-4 2z", CREAM) +
    shape("M38 11c6-1 9 3 8 9-2-3-5-3-10-2z", GOLD) +
    dot(34, 13, 1.4) +
    line("M31.5 10.5l4.5 1.5"),
  cockatrice:
    rod("M19 34C9 43 1 38 4 31c2-4 7-2 5 1", LEAF, 2.8) +
    rod("M24 36l-2 7h-3m3 0h3M30 35l2 8h4m-4 0h-2", GOLD, 1.4) +
    shape("M14 32c4-6 10-5 13-9l10-1c4 8-1 16-11 16-6 0-10-2-12-6z", LEAF) +
    shape("M25 29C24 19 22 10 16 4 10 6 4 12 2 19q5-2 7 3 5-1 6 5 6-2 10 2z", PINE) +
    line("M16 5L9 22M16 5l-1 22", 1, "#b5cf84") +
    shape("M28 12c-4-3-2-7 1-6 0-5 5-5 6-1 3-3 7 0 4 3l-2 4z", RED) +
    shape("M37 17c4 2 4 8 1 8s-3-4-1-8z", RED) +
    shape("M25 26c3-5 0-16 8-16 6 0 6 6 4 9l-1 9-3-2-2 3-3-3z", STRAW) +
    shape("M38 12.5l8 3.5-8 2.5z", GOLD) +
    dot(34, 14.5, 2.1, RED) +
    dot(34, 14.5, 1),
  unicorn: at(
    0,
    2,
    0.97,
    shape(MANE, GOLD) +
      shape("M29 13L45 0 34 17z", GOLD) +
      line("M34 9.5l2.5 3M38 6l1.8 2", 0.9) +
      shape(HORSE_HEAD, "#ffffff") +
      line("M27 28q-3-2-3-5", 1) +
      line("M12 36q9 4 18 0", 2.8, LIVERY) +
      dot(31, 20, 1.4) +
      dot(40, 29, 0.9),
  ),
  sheep:
    rod("M13 33v9M19 34v8M28 34v8M33 32v10", "#4a4540", 1) +
    shape(
      "M8 19c-1-5 5-8 8-5 2-4 9-4 11 0 4-2 9 1 8 5 4 3 4 8 0 10 0 5-6 7-9 5-3 3-8 3-10 0-4 1-9-1-8-5-5-2-5-8 0-10z",
      "#ffffff",
    ) +
    line("M12 24q2 3 5 1M20 28q2 3 5 1M19 19q2 3 5 1", 1, STONE) +
    shape("M34 15c5-4 9 1 11 8 0 4-5 5-8 2l-3-4-5 1q0-4 5-7z", "#4a4540") +
    shape("M32 15c-1-4 3-5 5-4 3-1 5 2 3 4q-4 2-8 0z", "#ffffff") +
    dot(39.5, 19, 1, CREAM),
  ox:
    line("M6 20q-4 5-3 13", 1.8) +
    shape("M5 22c0-6 7-5 14-5 5-4 12-4 15 1l1 14-2 10h-5l-1-8H15l-3 8H7l-1-11z", "#8a4b2c") +
    wash("M11 18h8c2 6-2 10-6 9-3-2-3-6-2-9z", CREAM) +
    shape("M32 17c-6-1-8-6-5-11 0 5 3 6 7 7zM41 17c6-1 7-6 5-11-1 5-3 6-7 7z", CREAM) +
    shape("M30 15q6.5-5 13 0l-2 14h-9z", "#8a4b2c") +
    shape("M31.5 27q5-3 10 0c2 7-12 7-10 0z", SKIN) +
    dot(33.7, 20) +
    dot(39.3, 20) +
    dot(34.7, 29, 0.7) +
    dot(38.3, 29, 0.7),
  horse:
    shape("M10 21c-7-1-6 8-8 15 5-1 6-7 8-11z", INK) +
    rod("M15 30l1 6v7M28 30l-1 13", BARK, 1.3) +
    shape("M34 6c-6 1-9 7-11 14l6-1z", INK) +
    shape(
      "M8 25c0-7 8-6 17-5 3-4 4-9 8-12l1-5 3 5 9 9c0 3-3 4-5 2l-4-2c-1 4-1 8-3 12l1 7-1 8h-3v-8l-2-5q-7 2-13-1l-4 6v8H9l-1-9 1-4z",
      "#bd7d40",
    ) +
    dot(37.5, 12),
};

export const WING =
  shape("M40 41C22 44 14 37 12 32l6-1C11 29 7 24 7 19l6 2C8 17 5 11 6 4c12 10 34 9 34 37z", CREAM) +
  line("M18 31l14 4M13 21l18 8M18 17l14 7");

export const HORSESHOE =
  shape("M10 42C-1 22 8 6 24 6s25 16 14 36l-8-3c8-14 4-24-6-24s-14 10-6 24z", STEEL) +
  [13, 35].map((x) => dot(x, 35) + dot(x < 24 ? 10.5 : 37.5, 25) + dot(x, 15.5)).join("");
