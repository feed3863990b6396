// Plays an offline game, which begins and ends without the server because its page holds the mines.
// The last position that the server confirmed is saved, so that a later page can replay the waiting
// clicks on it.

import { allCells } from "../board/grid.js";
import { stateOf } from "../game/instant.js";
import { sayNeedsServer } from "../game/line.js";
import { status } from "../game/moves.js";
import { isDown, queue, shown } from "../game/queue.js";
import { clickOf, forgetOfflineGame, noteForTab, saveOfflineGame } from "../game/saved.js";
import { announce, byId, setText } from "../site/page.js";

const game = byId("game");
const { content: cards, dataset: sentences } = byId("offline-ending");
const { id } = queue;
const level = ["width", "height", "mines"].map((name) => byId("new-game").elements[name].value);
const twoPlaces = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

queue.isOffline = true;
noteForTab("offline-game", id);

function showStatus(name, sentence = sentences[name]) {
  byId("status").dataset.status = name;
  setText(byId("status"), sentence);
}

function showEnding({ status: name, at }) {
  const { input, clock } = queue.waiting[at];
  if (status() !== name) {
    showStatus(name, name === "lost" && input[0] === "c" ? sentences.lostByChord : undefined);
    announce(byId("status").textContent);
  }
  delete shown().open;
  shown().allows = "";
  // While the line is up, the server's own card is about to come.
  if (!isDown() || byId("outcome").firstElementChild) return;
  const card = cards.querySelector(`.${name}`).parentElement.cloneNode(true);
  const seconds = (clock / 1000).toLocaleString(document.documentElement.lang, twoPlaces);
  card.querySelector(".big b")?.replaceChildren(seconds);
  byId("outcome").replaceChildren(card);
  game.dispatchEvent(new Event("outcome:shown"));
}

let savedAnswer = null;
function savePosition() {
  if (savedAnswer === shown()) return;
  savedAnswer = shown();
  saveOfflineGame({
    id,
    level,
    address: queue.address,
    status: status(),
    states: allCells().map((_, index) => stateOf(index)),
    sync: { ...shown() },
    at: Date.now(),
  });
}

game.addEventListener("offline:painted", ({ detail: { states, ending } }) => {
  if (ending) showEnding(ending);
  if ("open" in shown()) savePosition();
  else forgetOfflineGame(id);
  const hasOpened = [...states.values()].some((state) => /\d/.test(state));
  if (hasOpened && status() === "ready") showStatus("playing");
});
game.addEventListener("game:new", () => forgetOfflineGame(id));

function refuseTools(event) {
  if (!queue.isOffline || !isDown() || event.submitter.id === "pause") return;
  event.preventDefault();
  event.stopImmediatePropagation();
  sayNeedsServer();
}
byId("commands").addEventListener("submit", refuseTools, true);

// With no server to tell it, a second tab on this game learns of the first one's clicks from storage.
addEventListener("storage", (event) => {
  const click = clickOf(event);
  if (click?.game !== queue.id || !isDown()) return;
  queue.waiting.push(click);
  game.dispatchEvent(new Event("queue:changed"));
});
