// On a narrow screen, the cards form a sheet that lies over the board. This module places the sheet
// so that it does not cover the cells that it is about. A page with the class `docked` gives the
// sheet room of its own instead.

import { byId, setAttribute } from "../site/page.js";
import { arena, board } from "./grid.js";
import { boxAround, bringIntoView } from "./zoom.js";

const LEAST_PX = 110;
// The sheet goes to the bottom or the right if this much of it fits there. That end is nearer the
// thumb and often clear of the board, which is worth a little scrolling.
const MOSTLY = 0.8;

const sheet = byId("sheet");
const all = (selector) => [...board.querySelectorAll(selector)];

// Shows "result" (the Result card), "all" (the table or the standings), or with null neither. A
// wide screen always shows both.
export function showResults(which) {
  setAttribute(sheet, "data-shows", which);
  sheet.scrollTop = 0;
  placeSheet();
}

// Lists the sets of cells that the sheet should leave uncovered, the most complete set first. The
// caller takes the first set that fits.
function subjects() {
  if (sheet.dataset.shows === "all" && getComputedStyle(sheet).getPropertyValue("--axis"))
    return [];
  const hit = byId("room") ? [] : all("[data-state=exploded]");
  if (byId("invitation")?.firstElementChild) return [];
  if (sheet.querySelector(".verdict:not([open])")) return [hit];
  if (sheet.querySelector(".dare")) return [all("[data-start]")];
  const toOpen = all(":is([data-hint=safe], [data-hint=guess])[value^=r]");
  // A mistake asks for the cells beside its clues, which matter more than the move that was made.
  const tried = document.body.matches(".mistake") ? [] : all("[data-hint=tried]");
  const answers = [...hit, ...tried, ...toOpen];
  const marked = [...hit, ...all("[data-hint]")];
  if (!marked.length) return [all("[data-ghost]")];
  return [marked, answers, all("[data-hint=clue]"), answers.slice(0, 1), marked.slice(0, 1)];
}

export function placeSheet() {
  sheet.style.cssText = "";
  delete sheet.dataset.dock;
  const axis = getComputedStyle(sheet).getPropertyValue("--axis");
  // The buttons of a proof in steps are pressed again and again, so they must not move.
  const staysPut = axis && [...sheet.querySelectorAll(".proof")].some(isShown);
  endBoardAtSheet(staysPut && axis);
  subjects().some((cells) => cells.length && spare(cells, !staysPut && axis));
  if (byId("today")) placeToday();
  if (byId("room")) sheet.style.setProperty("--free", `${roomBelowBoard()}px`);
  // A sheet that scrolls must be reachable by keyboard.
  setAttribute(sheet, "tabindex", sheet.scrollHeight > sheet.clientHeight ? 0 : null);
}

const isShown = (element) => element.offsetHeight > 0 && !element.closest("details:not([open])");

// Ends the board where the sheet begins, so that the board scrolls and is not covered. With no
// `axis`, the board gets its full size back.
function endBoardAtSheet(axis) {
  const frame = byId("frame");
  setAttribute(frame, "data-yields", axis || null);
  if (!axis) return;
  const side = axis === "y" ? "top" : "left";
  const room = sheet.getBoundingClientRect()[side] - board.getBoundingClientRect()[side];
  frame.style.setProperty("--left-free", `${room}px`);
}

// Today cannot be closed, so without a Result card it is shown only if it covers no cell.
function placeToday() {
  sheet.dataset.roomy = "";
  const [own, cells] = [sheet, board].map((element) => element.getBoundingClientRect());
  const isClear = own.top >= cells.bottom || own.left >= cells.right;
  sheet.toggleAttribute("data-roomy", isClear);
}

function roomBelowBoard() {
  const bottom = (element) => element.getBoundingClientRect().bottom;
  const free = bottom(board.closest(".field")) - bottom(board) - 8;
  return free < LEAST_PX / 2 ? 0 : free;
}

// Brings cells into view, and returns whether they all fit. With an `axis`, the sheet may move and
// shrink along that axis to uncover them.
function spare(cells, axis) {
  const view = board.getBoundingClientRect().toJSON();
  if (!axis) return (bringIntoView(cells), isWithin(boxAround(cells), view));
  const [start, end, size] =
    axis === "y" ? ["top", "bottom", "height"] : ["left", "right", "width"];
  sheet.style.cssText = "";
  const field = board.closest(".field").getBoundingClientRect();
  const needed = sheet.getBoundingClientRect()[size];
  bringIntoView(cells, { view: { ...view, [end]: Math.min(view[end], field[end] - needed) } });
  const box = boxAround(cells);
  const [before, after] = [box[start] - field[start], field[end] - box[end]];
  const isAtEnd = after >= Math.min(needed * MOSTLY, before);
  const room = isAtEnd ? after : before;
  sheet.dataset.dock = isAtEnd ? "end" : "start";
  if (room < needed) sheet.style.setProperty(`max-${size}`, `${Math.max(room, LEAST_PX)}px`);
  return room >= Math.min(needed, LEAST_PX) && isWithin(box, view);
}

const isWithin = (box, view) =>
  box.left >= view.left - 1 &&
  box.right <= view.right + 1 &&
  box.top >= view.top - 1 &&
  box.bottom <= view.bottom + 1;

function close(holder) {
  if (holder.matches("#outcome, #table, #room")) showResults(null);
  else (holder.querySelector("#notice") ?? holder).replaceChildren();
  arena.dispatchEvent(new Event("sheet:closed"));
  placeSheet();
}

sheet.addEventListener("click", ({ target }) => {
  if (target.closest("[data-closes]")) close(target.closest("#sheet > *"));
  if (target.closest("[data-shows-table]")) showResults("all");
});
sheet.addEventListener("toggle", placeSheet, true);
sheet.addEventListener("proof:turned", placeSheet);
byId("results")?.addEventListener("click", () => {
  byId("invitation")?.replaceChildren();
  const { shows } = sheet.dataset;
  const hasBoth = sheet.querySelector("#outcome:has(.result) ~ #table .card");
  showResults(shows === "all" ? null : !shows && hasBoth ? "result" : "all");
});
// If no sheet is shown, the board stays where the zoom has put it.
arena.addEventListener("board:zoomed", () => sheet.offsetHeight && placeSheet());
addEventListener("resize", placeSheet);
