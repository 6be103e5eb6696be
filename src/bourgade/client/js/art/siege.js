/** Fortifications and the engines that break them. */

import { BARK, CREAM, INK, IRON, LIVERY, STONE, WOOD, dot, line, ring, rod, shape, wash } from "./pen.js";

/** @type {(x: number, y: number, r: number) => string} */
const wheel = (x, y, r) => ring(x, y, r, WOOD) + line(`M${x - r} ${y}h${2 * r}M${x} ${y - r}v${2 * r}`, 1) + dot(x, y, 1.5);

/** @type {Record<string, string>} */
export const SIEGE = {
  rampart:
    shape("M2 43V10h7v6h5v-6h7v6h6v-6h7v6h5v-6h7v33z", STONE) +
    wash("M2 36h44v7H2z", IRON, 0.35) +
    line("M2 23h44M2 30h44M2 37h44M12 23v7M26 23v7M39 23v7M19 30v7M33 30v7M7 30v7", 0.8),
  gate:
    shape("M3 44V5h6v5h5V5h6v5h8V5h6v5h5V5h6v39z", STONE) +
    shape("M12 44V28c0-16 24-16 24 0v16z", WOOD) +
    line("M24 16v28M18 18v26M30 18v26", 0.9, BARK) +
    line("M13 28h22M13 38h22", 2.2, IRON) +
    line("M5 20h5M38 20h5M5 31h4M39 31h4", 0.8),
  ladder: rod("M12 45L20 3M28 45L36 3", WOOD, 2.4) + rod("M14 37h15M16 28h15M17.5 19h15M19 10h15", WOOD, 1.6),
  bombard:
    shape("M4 42l3-9h30l5 9z", LIVERY) +
    shape("M5 27l33-17 7 13L9 35z", IRON) +
    line("M14 22l5 10M23 18l5 11M32 13l6 12", 2, INK) +
    wash("M9 27l29-15 1 2.5L10 29z", CREAM, 0.5) +
    wheel(22, 37, 7.5),
  trebuchet:
    rod("M12 42l11-24 11 24M17 32h12", WOOD, 2.2) +
    rod("M5 5l31 21", WOOD, 2.4) +
    line("M5 5v11", 1) +
    ring(5.5, 19, 3.4, STONE) +
    shape("M31 25h13l-1 12H32z", LIVERY) +
    ring(23, 17.5, 2.2, IRON) +
    rod("M6 43h36", BARK, 2.6),
  ram:
    rod("M1 29h42", BARK, 4.5) +
    shape("M40 24h5l2 5-2 5h-5z", IRON) +
    shape("M5 23l7-13h20l7 13z", LIVERY) +
    rod("M10 23v15M34 23v15", WOOD) +
    wheel(11, 39, 5) +
    wheel(33, 39, 5),
};
