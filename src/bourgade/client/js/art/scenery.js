/** Buildings, plants and the other pieces that stand on the map. */

import {
  BARK,
  BLUE,
  CREAM,
  GOLD,
  INK,
  LEAF,
  LIVERY,
  PINE,
  RED,
  STEEL,
  STONE,
  STRAW,
  WATER,
  WOOD,
  at,
  dot,
  line,
  ring,
  rod,
  shape,
  turned,
  wash,
} from "./pen.js";

const SLATE = "#5f7488";
const TILE = "#b5573a";

/** @type {(x: number, y: number, width: number) => string} */
const door = (x, y, width) => shape(`M${x} 43V${y}q${width / 2}-5 ${width} 0V43z`, BARK);
/** @type {(x: number, y: number) => string} */
const pane = (x, y) => shape(`M${x} ${y}h4.5v5h-4.5z`, STRAW);

export const SHEAF =
  rod("M24 44V20M18 43l6-11-9-12M30 43l-6-11 9-12", STRAW, 1.5) +
  [-32, 32, 0]
    .map(
      (lean) =>
        `<g transform="rotate(${lean} 24 34)">${
          shape("M24 3c6 6 6 14 0 20-6-6-6-14 0-20z", GOLD) +
          line("M21 10l3 3 3-3M20.5 15l3.5 3 3.5-3", 0.9)
        }</g>`,
    )
    .join("") +
  rod("M21 33h6", RED, 2);

export const FLAME =
  shape(
    "M24 3c1 8 12 13 12 24 0 7-6 11-12 11s-12-4-12-11c0-5 3-8 4-12l3 5c3-5 2-11 5-17z",
    "#dd6a28",
  ) + wash("M24 19c2 5 6 7 6 12 0 7-12 7-12 0 0-4 5-7 6-12z", "#f7d564");

export const SHIP =
  rod("M24 34V3", BARK, 1.4) +
  shape("M25 2h11l-3 2.2 3 2.3H25z", RED) +
  shape("M12 9h24c3 6 3 12 0 18H12c3-6 3-12 0-18z", CREAM) +
  wash("M17 9.7h4.5q3 8 0 16.6H17q3-8 0-16.6zM27 9.7h4.5q3 8 0 16.6H27q3-8 0-16.6z", RED) +
  shape("M2 25h9v6h26v-5h9c-1 9-5 14-10 17H12C6 40 3 33 2 25z", WOOD) +
  line("M5 34q19 3 38 0M8.5 38.5q15.5 2 31 0", 0.9) +
  rod("M3 44q3.5-3 7 0t7 0 7 0 7 0 7 0 7 0", WATER, 1.6);

/** @type {(art: string) => string} */
const chalked = (art) =>
  `<circle cx="24" cy="24" r="19" fill="${CREAM}" fill-opacity=".7" stroke-dasharray="4 4"/>${art}`;
export const PAW =
  shape("M15 32c0-5 5-9 9-9s9 4 9 9c-2 4-6 1-9 1s-7 3-9-1z", STONE) +
  ring(13.5, 22, 3, STONE) +
  ring(20, 15.5, 3.2, STONE) +
  ring(28, 15.5, 3.2, STONE) +
  ring(34.5, 22, 3, STONE);
const SOMEONE = ring(24, 17, 6, STONE) + shape("M13 36c0-15 22-15 22 0z", STONE);

/** @type {Record<string, string>} */
export const SCENERY = {
  tree:
    shape("M21 28h6c0 8 0 12 4 16H17c4-4 4-8 4-16z", BARK) +
    shape(
      "M12 13c0-10 14-13 19-6 7-1 10 5 8 10 7 5 3 15-5 14-4 4-13 4-17 0C7 34 1 21 12 13z",
      LEAF,
    ) +
    wash("M9 26c8 4 24 3 31-6 3 6-1 11-6 10-5 4-12 4-17 0q-6 1-8-4z", PINE, 0.7) +
    line("M16 15q2-4 6-3M27 15q4-1 5 3M18 22q3 2 6 0", 1.1, PINE),
  bush:
    shape("M8 42C0 38 2 28 9 27c0-8 30-8 30 0 7 1 9 11 1 15z", LEAF) +
    at(4.8, 2, 0.8, SHEAF) +
    shape("M11 43c-2-7 5-10 9-7 2-3 7-3 9 0 4-3 10 0 8 7z", PINE),
  grove:
    shape("M23 22C12 24 5 19 3 11c9-2 17 2 20 11zM25 22c11 2 18-3 20-11-9-2-17 2-20 11z", PINE) +
    shape("M24 22c-8-6-7-14 0-20 7 6 8 14 0 20z", LEAF) +
    rod("M19 30l-7 4M29 30l7 4M21 36l-4 8M27 36l4 8", "#dcb888", 2) +
    shape("M17 26c0-8 14-8 14 0 0 7-2 12-7 12s-7-5-7-12z", "#dcb888") +
    dot(21.3, 26.5) +
    dot(26.7, 26.5) +
    dot(24, 31, 1.5) +
    ring(12, 10, 3, "#a678c2") +
    ring(36, 10, 3, "#a678c2"),
  rock:
    shape("M4 40l4-17 12-13 13 4 8 15-1 11z", STONE) +
    wash("M33 14l8 15-1 11H24l4-16z", INK, 0.22) +
    line("M20 10l1 10 7 4 5-10M28 24l-4 16M8 23l13-3", 1) +
    shape("M31 43l2-8 8-2 5 6-1 4z", "#d3cdbf"),
  wall:
    shape("M3 39V15h9v5h7.5v-5h9v5H36v-5h9v24z", STONE) +
    line("M3 26h42M3 32.5h42M15 20v6M33 20v6M9 26v6.5M24 26v6.5M39 26v6.5M16 33v6M32 33v6", 1),
  church:
    shape("M20 29h24v14H20z", "#ddd5c2") +
    shape("M20 20h20l6 10H20z", SLATE) +
    shape("M6 20h15v23H6z", "#ddd5c2") +
    shape("M4 21l9.5-13L23 21z", SLATE) +
    rod("M13.5 8V1.5M11 4h5", GOLD, 0.9) +
    door(10, 36, 7) +
    ring(13.5, 26.5, 2.4, BLUE) +
    shape("M26 39v-4q2-3 4 0v4zM35 39v-4q2-3 4 0v4z", BLUE),
  cottage:
    shape("M9 28h30v15H9z", CREAM) +
    shape("M3 31c3-7 5-15 11-17h20c6 2 8 10 11 17q-21 2-42 0z", STRAW) +
    line("M15 19l-3 9M22 19l-1 9M28 19l1 9M34 20l3 8", 0.9, BARK) +
    shape("M14 43v-8h7v8z", LIVERY) +
    pane(28, 34.5),
  small_house:
    shape("M31 8h5v12h-5z", STONE) +
    shape("M9 24L24 9l15 15v19H9z", CREAM) +
    line("M9 28h30M24 12v16M16 28l8-8 8 8", 1.6, BARK) +
    shape("M2 26L24 4l22 22-4 3L24 11 6 29z", LIVERY) +
    door(14, 35, 8) +
    pane(28, 32.5),
  big_house:
    shape("M34 2h5v10h-5z", STONE) +
    shape("M7 31h34v12H7z", STONE) +
    shape("M4 18h40v13H4z", CREAM) +
    line("M17 18v13M31 18v13M17 18l14 13M31 18L17 31", 1.5, BARK) +
    shape("M1 19L9 6h30l8 13z", LIVERY) +
    shape("M19 16v-4l5-4 5 4v4z", CREAM) +
    door(20, 37, 8) +
    pane(8.5, 22) +
    pane(35, 22) +
    pane(11, 34.5) +
    pane(32.5, 34.5),
  tent:
    line("M24 10V2", 1.6) +
    shape("M24 2h10l-3 2.2 3 2.3H24z", GOLD) +
    shape("M9 23h30l4 20H5z", CREAM) +
    wash("M12 24h5l-2 18.3H9zM36 24h-5l2 18.3h6z", LIVERY) +
    shape("M24 27l6 16H18z", INK) +
    shape(
      "M24 8c4 6 10 11 17 14q-3 7-8.5 2-4 5-8.5 0-4.5 5-8.5 0Q10 29 7 22c7-3 13-8 17-14z",
      LIVERY,
    ),
  campfire:
    shape("M3 39c0-9 42-9 42 0s-42 9-42 0z", LIVERY) +
    rod("M11 41l26-7M37 41l-26-7", WOOD, 3) +
    at(2.4, 0, 0.9, FLAME),
  rally:
    shape("M13 45c2-8 20-8 22 0z", STONE) +
    rod("M24 40V4", WOOD, 1.8) +
    shape("M12 8h24v26l-12-6-12 6z", LIVERY) +
    rod("M10 8h28", GOLD, 1.4) +
    line("M24 13v11M18.5 18.5h11", 2.6, CREAM),
  banner:
    shape("M5 45c2-7 14-7 16 0z", STONE) +
    shape("M14 6c10-5 17 5 31 1l-7 10 7 8c-14 5-21-5-31 0z", LIVERY) +
    rod("M13 41V4", WOOD, 1.8) +
    ring(13, 3.5, 2.2, GOLD),
  well:
    rod("M12 30V14M36 30V14", WOOD, 2.2) +
    line("M24 15v6") +
    shape("M20.5 20h7l-1 5h-5z", WOOD) +
    shape("M5 16l8-11h22l8 11z", TILE) +
    shape("M8 30v11c6 5 26 5 32 0V30z", STONE) +
    shape("M8 30c0-5 32-5 32 0s-32 5-32 0z", BLUE) +
    line("M8 36c8 4 24 4 32 0M17 33.5v5M31 33.5v5M24 39v5.5", 1),
  stable:
    shape("M5 22h38v21H5z", WOOD) +
    shape("M10 25h28v18H10z", "#43301f") +
    shape("M16 37c0-5 2-9 6-10l1-2 1.5 2 7 5c0 3-3 3-7 1v4z", CREAM) +
    shape("M10 37h28v6H10z", WOOD) +
    line("M10 37l14 6 14-6M24 37v6", 1) +
    shape("M1 24L9 7h30l8 17z", STRAW) +
    line("M20.5 20c-6-12 13-12 7 0", 4.6) +
    line("M20.5 20c-6-12 13-12 7 0", 2.4, STEEL),
  mill:
    shape("M5 20h26v22H5z", CREAM) +
    shape("M1 22L18 4l17 18z", TILE) +
    pane(10, 27) +
    ring(33, 32, 12, BARK) +
    ring(33, 32, 8.5, WATER) +
    line("M33 18v28M19 32h28M23 22l20 20M43 22L23 42", 1.8) +
    ring(33, 32, 2.6, WOOD),
  wooden_bridge:
    wash("M3 36h42v8H3z", WATER) +
    rod("M12 41V16M24 41V13M36 41V16M4 20q20-9 40 0", BARK, 1.6) +
    shape("M2 29q22-10 44 0v5q-22-10-44 0z", WOOD),
  stone_bridge:
    wash("M10 34h28v10H10z", WATER) +
    shape("M2 20q22-14 44 0v22H36c0-19-24-19-24 0H2z", STONE) +
    line("M2 25q22-14 44 0M24 18v9.5M14 19.5l4 10M34 19.5l-4 10M2 33h11M35 33h11", 1),
  ford:
    shape("M3 14q10-5 21 0t21 0v22q-10 5-21 0T3 36z", WATER) +
    ring(20, 14, 4.5, STONE) +
    ring(27, 25, 4.5, STONE) +
    ring(22, 36, 4.5, STONE),
  stakes:
    [-24, 0, 24]
      .map((lean) => at(lean / 3, 0, 1, turned(lean, shape("M24 7l3.5 9v26h-7V16z", WOOD))))
      .join("") + rod("M8 33h32", LIVERY, 2.4),
  mist:
    shape("M11 27c-10-1-9-13 1-12 2-10 17-11 21-2 12-3 15 13 4 14z", "#e9edf0") +
    rod("M6 33h24M36 33h6M12 40h5M23 40h15", "#e9edf0", 2),
  civilian: SOMEONE,
  civilian_mark: chalked(SOMEONE),
  animal_mark: chalked(PAW),
};
