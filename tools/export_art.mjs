// Prints the client's pictures as JSON, for `bourgade.picture`: `npm run art` stores them.

import { PICTURES, picture } from "../src/bourgade/client/js/art/index.js";
import { inked } from "../src/bourgade/client/js/art/pen.js";
import { emblemArt, seatColour, tokenArt } from "../src/bourgade/client/js/art/seats.js";
import { TERRAINS } from "../src/bourgade/client/js/art/terrain.js";

const { kind, piece, civilian, order, tokens, shows, any } = PICTURES;
const seats = [0, 1, 2, 3].map((seat) => ({
  colour: seatColour(seat),
  emblem: emblemArt(seat),
  token: tokenArt(seat, "{}"),
}));
const art = {
  ink: inked("{}"),
  nobody: seatColour(null),
  unknown: picture("", ""),
  seats,
  terrains: TERRAINS,
  pictures: { kind, piece, civilian, order, tokens, shows, any },
};
console.log(JSON.stringify(art, null, 1));
