// Sends a game's clicks in order, one request at a time, and forgets one only once it is answered.

import { leaveFor, showNote, showTrouble, willPass } from "../site/answers.js";
import { byId, randomId } from "../site/page.js";
import { TIMEOUT_MS, bodyOf, mayBeginGame, nextBatch, pauseAfter, post } from "./batch.js";
import { tokenOfPage } from "./batch.js";
import { forget, noteForTab, noteOfTab, save, savedClicks } from "./saved.js";
import { navigation, ownTime, serverTime } from "./time.js";

// Painted clicks need no solver, so a long silence means that their request was lost.
const PAINTED_TIMEOUT_MS = 3000;
// After this long with no answer, or after two failures in a row, the line counts as down.
const SILENCE_MS = 3000;
const DAY_MS = 24 * 60 * 60 * 1000;

const game = byId("game");
const notice = byId("notice");
export const shown = () => byId("sync").dataset;
export const swap = (text) => htmx.swap({ text, sourceElement: game, target: game, swap: "none" });

const tell = (name) => game.dispatchEvent(new Event(name));
const busy = new Set();
let isLeft = false;

// A page that the service worker served from its cache is `kept` until the server has answered it.
const isKept = () => "kept" in game.dataset;
export const isDown = () => isKept() || [...busy].some(({ isSilent }) => isSilent);

// Writes a set of cells as the engine holds it: one bit for each cell, in hexadecimal.
const packed = (cells) => cells.reduce((set, cell) => set | (1n << BigInt(cell)), 0n).toString(16);

class Queue {
  isGone = false;
  isOutdated = false;
  isAbandoned = false;
  isSilent = false;
  isOffline = false;
  #silence = null;
  #failures = 0;
  #hasBegunGame = false;
  #sender = randomId();
  #sequence = 1;
  #update = null;
  #reloadAt = null;
  #follows;

  constructor(id, address, waiting = []) {
    this.id = id;
    const { pathname, search } = new URL(address, location.href);
    this.address = pathname + search;
    this.waiting = waiting;
    const lastOfEach = new Map(waiting.map(({ sender, sequence }) => [sender, sequence]));
    this.#follows = [...lastOfEach].map((last) => last.join(":")).join(" ") || undefined;
    this.run();
  }

  get isFailing() {
    return this.#failures > 0;
  }

  // A game must not begin unseen, so only a visible page of that game sends its first reveal.
  get canSend() {
    if (isKept()) return false;
    const isHeld = !this.#hasBegunGame && this.waiting.some(mayBeginGame);
    return this.waiting.length > 0 && (!isHeld || (this === queue && !document.hidden && !isLeft));
  }

  send(input) {
    if (!this.isGone) showNote(notice, "");
    const click = { input, at: serverTime(), seen: Number(shown().seen) };
    if ("own" in shown()) click.clock = ownTime(click.at);
    if (byId("status").dataset.status === "ready") click.isOnCoveredBoard = true;
    Object.assign(click, { sender: this.#sender, sequence: this.#sequence++ });
    Object.assign(click, { game: this.id, address: this.address });
    if (this.isOffline) click.isOffline = true;
    else Object.assign(click, { token: tokenOfPage(), follows: this.#follows });
    click.isUnsaved = !save(click);
    this.waiting.push(click);
    this.run();
    tell("queue:changed");
  }

  waitFor(update) {
    this.#update = update;
  }

  post(clicks, options) {
    const [first] = clicks;
    // The server looks for repeated clicks only in the turns after `seen`. An earlier page may have
    // sent these already, so they keep the turn that their own page saw.
    const seen = first.sender === this.#sender ? Infinity : first.seen;
    const body = bodyOf(clicks, {
      v: game.dataset.version,
      seen: this === queue ? Math.min(seen, shown().seen) : first.seen,
      announced: packed(clicks.flatMap(({ announced }) => announced ?? [])),
    });
    game.dispatchEvent(new CustomEvent("queue:posting", { detail: body }));
    return post(this.address, body, options);
  }

  async run() {
    if (busy.has(this)) return;
    busy.add(this);
    await this.#update;
    while (this.canSend) {
      try {
        await this.#deliver(nextBatch(this.waiting));
      } catch (error) {
        // No fault may stop the queue. The page may now be wrong, so the whole game is asked for.
        reportError(error);
        this.isOutdated = true;
        await this.#backOff();
        tell("queue:answered");
      }
    }
    this.#endSilence();
    busy.delete(this);
    if (this.isAbandoned) forget(this.waiting.splice(0));
    if (this.#reloadAt && this === queue) leaveFor(this.#reloadAt);
  }

  #backOff(answer) {
    this.isSilent ||= this.#failures > 0;
    const pause = pauseAfter(this.#failures++, answer);
    tell("queue:changed");
    return pause;
  }

  #endSilence() {
    clearTimeout(this.#silence);
    [this.#silence, this.isSilent] = [null, false];
  }

  async #deliver(clicks) {
    this.#silence ??= setTimeout(() => {
      this.isSilent = true;
      tell("queue:changed");
    }, SILENCE_MS);
    const isQuick = !this.isFailing && clicks.every(({ isPainted }) => isPainted);
    const signal = AbortSignal.timeout(isQuick ? PAINTED_TIMEOUT_MS : TIMEOUT_MS);
    const answer = await this.post(clicks, { signal });
    const text = await answer.text();
    const playsOn = this.isOffline && "open" in shown();
    showTrouble(notice, willPass(answer.status) && !playsOn && text);
    if (willPass(answer.status)) return this.#backOff(answer);
    this.#endSilence();
    this.#failures = 0;
    this.#hasBegunGame ||= answer.ok && clicks.some(mayBeginGame);
    this.#reloadAt ??= answer.headers.get("HX-Redirect");
    forget(this.waiting.splice(0, clicks.length));
    let isRefused = !answer.ok;
    if (this === queue && isRefused) {
      showNote(notice, text);
      // A refusal may mean more than missed moves, so the whole game is asked for.
      this.isOutdated = true;
    } else if (this === queue && !this.#reloadAt) {
      await swap(text);
      isRefused = "refused" in shown();
    }
    // Clicks that followed a refused input may have relied on it, so they are dropped too.
    if (isRefused) forget(this.waiting.splice(0));
    tell("queue:answered");
  }
}

// Takes over what earlier pages left unanswered in this game. backlog.js delivers the rest.
function resume() {
  const here = new Queue(game.dataset.id, game.dataset.action || location.href);
  const applied = Object.entries(JSON.parse(game.dataset.applied));
  const isApplied = ({ sender, sequence }) =>
    applied.some(([start, last]) => sender.startsWith(start) && sequence <= last);
  const saved = savedClicks();
  // A game whose first reveal has waited for a day was given up before it began.
  const isStale = (click) => mayBeginGame(click) && click.at < serverTime() - DAY_MS;
  const givenUp = saved.filter(isStale).map((click) => click.game);
  const isDone = (click) =>
    givenUp.includes(click.game) || (click.game === here.id && isApplied(click));
  forget(saved.filter(isDone));
  const isOwn = (click) => click.isOffline || click.token === tokenOfPage();
  const clicks = saved.filter((click) => isOwn(click) && !isDone(click));

  // A game that is not stored has a new id on every page, so it is known by its address.
  const wantsNewGame = navigation?.type === "navigate" && location.pathname.endsWith("/new");
  const begun = !shown().url && !wantsNewGame && clicks.findLast((c) => c.address === here.address);
  if (begun) game.dataset.id = begun.game;
  const own = clicks.filter((click) => click.game === game.dataset.id);
  return new Queue(game.dataset.id, here.address, own);
}

export let queue = resume();

// After a reload, returns to the game that this tab was playing. The old page may have learnt that
// game's address only after the reload had begun.
function followGameOfTab() {
  const isReload = navigation?.type === "reload" && !("stays" in game.dataset);
  if (isReload && !shown().url && !isKept() && noteOfTab("game")) leaveFor(noteOfTab("game"));
  noteForTab("game", shown().url);
}
followGameOfTab();

// The old game's queue goes on until its moves have arrived, unless that game never began.
export function beginQueue(address) {
  showNote(notice, "");
  queue.isAbandoned = true;
  queue = new Queue(randomId(), address);
  game.dataset.id = queue.id;
}

game.addEventListener("htmx:after:swap", () => {
  if (!("stays" in game.dataset)) queue.address = shown().url || queue.address;
  noteForTab("game", shown().url);
});

// Without storage, leaving while the line is down would lose clicks.
addEventListener("beforeunload", (event) => {
  const isAtRisk = ({ waiting, isFailing }) =>
    (isFailing || isKept()) && waiting.some(({ isUnsaved }) => isUnsaved);
  if ([queue, ...busy].some(isAtRisk)) event.preventDefault();
});

// The player may never return, so send waiting clicks now. The server ignores duplicates.
addEventListener("pagehide", () => {
  isLeft = true;
  for (const each of busy) {
    if (each.canSend) each.post(nextBatch(each.waiting), { keepalive: true });
  }
});
addEventListener("pageshow", () => {
  isLeft = false;
  queue.run();
});
document.addEventListener("visibilitychange", () => queue.run());
