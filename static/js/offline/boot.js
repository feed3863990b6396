// Starts the cached offline page. It draws an unfinished offline game or a fresh board, as the
// server would have. Only then does it load the game's modules, and begin to ask whether the server
// is back.

import { forgetOfflineGame, noteForTab, noteOfTab, offlineGames } from "../game/saved.js";
import { savedClicks, stockNote } from "../game/saved.js";
import { leaveFor, reach } from "../site/answers.js";
import { byId, randomId } from "../site/page.js";
import { takeBoard } from "./stock.js";

const ASK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 5000;
const SIZE_FIELDS = ["width", "height", "mines"];

const game = byId("game");
const form = byId("new-game");
const { content, dataset: given } = byId("offline-levels");
const levels = [...content.children];
const home = document.querySelector(".brand").href;
const query = new URLSearchParams(location.search);
const sizeOf = ({ title }) => title.split(/\D/);

function unfinishedGame() {
  const games = offlineGames().sort((one, other) => other.at - one.at);
  const clicks = games.length ? savedClicks() : [];
  // A board that another tab has been dealt stays that tab's, until it is played on.
  const isBegun = ({ id, sync }) => sync.url || clicks.some((click) => click.game === id);
  return games.find(({ id }) => id === noteOfTab("offline-game")) ?? games.find(isBegun);
}

// Returns the standard level whose area is nearest to the size that was asked for.
function levelFor([width, height]) {
  const distance = (level) => Math.abs(sizeOf(level)[0] * sizeOf(level)[1] - width * height);
  return levels.toSorted((one, other) => distance(one) - distance(other))[0];
}

async function freshGame(level) {
  forgetOfflineGame(noteOfTab("offline-game"));
  const board = await takeBoard(byId("offline").pathname, level.title);
  if (!board) return null;
  const [width, height, minesLeft] = sizeOf(level);
  const sync = { ...byId("sync").dataset, ahead: board.ahead, startAt: board.start, minesLeft };
  const states = Array(width * height).fill("covered");
  return { id: randomId(), address: board.address, status: "ready", states, sync };
}

function showLevel(level) {
  const { columns, rows, name, grid } = level.dataset;
  Object.assign(game.dataset, { columns, rows });
  game.toggleAttribute("data-turns", "turns" in level.dataset);
  byId("cells").dataset.name = grid;
  byId("level").firstChild.textContent = `${name} `;
  document.title = document.title.replace(/^[^·]*/, `${name} `);
  SIZE_FIELDS.forEach((field, at) => (form.elements[field].value = sizeOf(level)[at]));
  document.querySelectorAll("#levels nav a").forEach((link, at) => {
    link.ariaCurrent = levels[at] === level ? "true" : null;
  });
  noteForTab("offline-level", level.title);
}

async function showGame({ id, address, status, states, sync }) {
  const { buildGrid, allCells } = await import("../board/grid.js");
  const { draw } = await import("../board/faces.js");
  buildGrid();
  allCells().forEach((cell, at) => draw(cell, states[at], String(at) === String(sync.startAt)));
  Object.assign(game.dataset, { id, action: address });
  Object.assign(byId("sync").dataset, sync);
  byId("status").dataset.status = status;
  byId("status").textContent =
    byId("offline-ending").dataset[status === "ready" ? status : "playing"];
}

// Waits until the server answers, and returns the CSRF token that posts need.
async function lineIsBack() {
  for (;;) {
    const answer = await reach(given.line, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    if (answer.ok) return answer.text();
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}

// `/` goes on with an unfinished game. Any other address asks for a fresh board.
async function chooseGame() {
  const isHome = location.pathname === new URL(home).pathname;
  const unfinished = isHome && unfinishedGame();
  const asked = SIZE_FIELDS.map((field) => query.get(field));
  const last = isHome && noteOfTab("offline-level")?.split(/\D/);
  const level = levelFor(unfinished?.level || last || asked);
  showLevel(level);
  // A reload then goes on with this game, or with a signal, gives the server's page.
  history.replaceState(null, "", home);
  return unfinished || freshGame(level);
}

async function playOffline(chosen) {
  // The game's clock takes this for the server's time at the page's arrival.
  const arrival = performance.getEntriesByType("navigation")[0]?.responseStart ?? performance.now();
  const arrivedAt = Date.now() - (performance.now() - arrival);
  game.dataset.now = Math.round(arrivedAt + (stockNote()?.lead ?? 0));
  await showGame(chosen);
  await import("./play.js");
  await import("../game.js");
  const { queue } = await import("../game/queue.js");
  const { deliverOtherGames } = await import("../game/line.js");
  if (query.has("open")) queue.send(`r${chosen.sync.startAt}`);
  byId("setting-lang").disabled = true;

  const token = await lineIsBack();
  for (const field of document.querySelectorAll("[name=csrf_token]")) field.value = token;
  await deliverOtherGames();
  delete game.dataset.kept;
  byId("setting-lang").disabled = false;
  queue.run();
  game.dispatchEvent(new Event("queue:changed"));
}

async function sayNoneLeft() {
  game.dataset.down = "";
  byId("notice").textContent = given.noneLeft;
  for (const part of ["frame", "tools", "pause", "status"]) byId(part).hidden = true;
  await lineIsBack();
  // `online` has the service worker wait for the server, however slow it is.
  leaveFor(`${form.action}?${new URLSearchParams(new FormData(form))}&online=1`);
}

chooseGame().then((chosen) => (chosen ? playOffline(chosen) : sayNoneLeft()));
