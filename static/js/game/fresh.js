// Starts a new game on the same page without asking the server, and keeps the level menu's choices
// in step with the settings.

import { draw } from "../board/faces.js";
import { allCells, buildGrid, grid } from "../board/grid.js";
import { announce, byId } from "../site/page.js";
import { choose, watch } from "../site/settings.js";
import { enterGame, leaveGame } from "./away.js";
import { isReveal } from "./batch.js";
import { forgetPainted } from "./instant.js";
import { leaveForOfflineBoard } from "./line.js";
import { status } from "./moves.js";
import { cancelPress } from "./pointer.js";
import { beginQueue, isDown, queue, shown, swap } from "./queue.js";

const game = byId("game");
const form = byId("new-game");
const answers = [...document.querySelectorAll("#luck .answer")];
const [random, noGuess, strict] = answers;
const difficulties = [...document.querySelectorAll("#difficulty button")];
const isNoGuess = () => noGuess.ariaPressed === "true";
const isStrict = () => strict.ariaPressed === "true";
let difficulty = difficulties.find((button) => button.ariaPressed === "true") ?? difficulties[0];

async function newGame() {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  cancelPress();
  if (byId("pause")) leaveGame();
  byId("pace")?.remove();
  forgetPainted();
  // A paused game has no grid.
  if (!grid()) buildGrid();
  for (const cell of allCells()) draw(cell, "covered");
  await swap(byId("next").dataset.answer);
  beginQueue(address);
  enterGame();
  const mark = byId("no-guess-mark");
  mark.hidden = !isNoGuess();
  mark.textContent = difficulty.dataset.mark;
  byId("strict-mark").hidden = !isStrict();
  document.title = byId("next").dataset.title;
  document.querySelectorAll("#site-menu a").forEach((link, at) => {
    link.ariaCurrent = at ? null : "page";
  });
  history.replaceState(null, "", address);
  announce(byId("status").textContent);
  for (const name of ["queue:changed", "game:new"]) game.dispatchEvent(new Event(name));
}

function showDeal() {
  const isAsked = isNoGuess() && difficulty.value !== "any";
  const deal = {
    no_guess: isNoGuess() ? 1 : "",
    difficulty: isAsked ? difficulty.value : "",
    strict: isStrict() ? 1 : "",
  };
  random.ariaPressed = !isNoGuess() && !isStrict();
  byId("difficulty").hidden = !isNoGuess();
  for (const button of difficulties) button.ariaPressed = button === difficulty;
  for (const field of game.querySelectorAll("[data-deal]")) {
    field.value = deal[field.name];
    field.disabled = !field.value;
  }
  for (const link of byId("levels").querySelectorAll("nav a")) {
    const query = { ...Object.fromEntries(new URLSearchParams(link.search)), ...deal };
    link.search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  }
}

function chooseDeal(event) {
  event.preventDefault();
  const { name, value } = event.submitter;
  const isDifficulty = name === "difficulty";
  const wanted = {
    no_guess: isDifficulty || value === "no-guess",
    strict: isDifficulty ? isStrict() : value === "strict",
  };
  choose("difficulty", isDifficulty ? value : difficulty.value);
  for (const [setting, isOn] of Object.entries(wanted)) choose(setting, isOn ? "on" : "off");
  const isUntouched = status() === "ready" && !queue.waiting.some(isReveal);
  if (isUntouched && byId("kind").dataset.kind === "random") newGame();
}

// A lesson or a round has no New game button and no level menu.
if (form) {
  form.addEventListener("submit", (event) => {
    // A watcher's page and the offline page hold no next board, so they load a new page.
    if (!isDown() && ("watching" in game.dataset || !byId("next"))) return;
    event.preventDefault();
    if (isDown()) leaveForOfflineBoard();
    else newGame();
  });
  for (const [setting, answer] of Object.entries({ no_guess: noGuess, strict })) {
    watch(setting, (value) => {
      answer.ariaPressed = value === "on";
      showDeal();
    });
  }
  watch("difficulty", (value) => {
    difficulty = difficulties.find((button) => button.value === value) ?? difficulties[0];
    showDeal();
  });
  for (const id of ["luck", "difficulty-form"]) byId(id).addEventListener("submit", chooseDeal);
  byId("unfinished").addEventListener("htmx:config:request", ({ detail }) => {
    detail.ctx.request.body.set("except", shown().url.split("/").pop());
  });
}
