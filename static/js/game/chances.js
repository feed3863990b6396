// Puts the server's chances on the cells, touching only those whose chance has changed.

import { label } from "../board/faces.js";
import { allCells } from "../board/grid.js";
import { byId, setAttribute } from "../site/page.js";
import { isOpen } from "./moves.js";

const ATTRIBUTES = ["data-odds", "data-digits", "data-heat"];

let wereShown = "shades" in byId("chances").dataset;

export function showChances() {
  const [near, far] = JSON.parse(byId("chances").dataset.shades ?? "[null]");
  if (!near && !wereShown) return;
  wereShown = near !== null;
  allCells().forEach((cell, index) => {
    const shade = (near && !isOpen(cell) && (near[index] ?? far)) || [null, null, null];
    const isSame = (at) => cell.getAttribute(ATTRIBUTES[at]) === shade[at];
    if (isSame(0) && isSame(2)) return;
    ATTRIBUTES.forEach((name, at) => setAttribute(cell, name, shade[at]));
    label(cell, index);
  });
}
