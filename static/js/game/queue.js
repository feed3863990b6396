// Sends a game's clicks in order, one request at a time, and forgets one only once it is answered.
//
// A click is an `input`, made `at` a time on the turn that was `seen`. Its `sender`, which is the
// page, and its `sequence` number let the server skip it if it comes twice. In a solo game it also
// has the reading of the page's `clock`. It `follows` the clicks that its page took over from others.

import { leaveFor, reach, showNote, showTrouble, willPass } from "../site/answers.js";
import { byId } from "../site/page.js";
import { forget, gameOfTab, noteGameOfTab, save, savedClicks } from "./saved.js";
import { navigation, ownTime, serverTime } from "./time.js";

const CLICKS_A_REQUEST = 200;
const LONGEST_PAUSE_MS = 2000;
const TIMEOUT_MS = 12_000;
// Painted clicks need no solver, so a long silence means that their request was lost.
const PAINTED_TIMEOUT_MS = 3000;
const DAY_MS = 24 * 60 * 60 * 1000;

const game = byId("game");
const notice = byId("notice");
const token = document.querySelector("[name=csrf_token]").value;
const headers = { "HX-Request": "true" };
export const shown = () => byId("sync").dataset;
export const swap = (text) => htmx.swap({ text, sourceElement: game, target: game, swap: "none" });
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => (byte % 16).toString(16)).join("");

export const isReveal = ({ input }) => /^r\d/.test(input);
// Such a click starts the table's clock, and may spend the player's one attempt at the board.
const mayBeginGame = (click) => isReveal(click) && (click.isOnCoveredBoard || click.seen === 0);

const tell = (name) => game.dispatchEvent(new Event(name));
const busy = new Set();
let isLeft = false;

// A set of cells as the engine holds it, in hexadecimal.
const packed = (cells) => cells.reduce((set, cell) => set | (1n << BigInt(cell)), 0n).toString(16);

const written = ({ input, at, seen, clock }) =>
  [input, at, seen, clock].filter((part) => part !== undefined).join("@");

class Queue {
  isGone = false;
  isOutdated = false;
  isAbandoned = false;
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
    const isHeld = !this.#hasBegunGame && this.waiting.some(mayBeginGame);
    return this.waiting.length > 0 && (!isHeld || (this === queue && !document.hidden && !isLeft));
  }

  send(input) {
    if (!this.isGone) showNote(notice, "");
    const click = { input, at: serverTime(), seen: Number(shown().seen) };
    if ("own" in shown()) click.clock = ownTime(click.at);
    if (byId("status").dataset.status === "ready") click.isOnCoveredBoard = true;
    Object.assign(click, { sender: this.#sender, sequence: this.#sequence++ });
    click.follows = this.#follows;
    click.isUnsaved = !save({ ...click, game: this.id, address: this.address, token });
    this.waiting.push(click);
    this.run();
    tell("queue:changed");
  }

  waitFor(update) {
    this.#update = update;
  }

  // A request holds the clicks of one sender, with no gap in their numbers.
  nextClicks() {
    const [{ sender, sequence }] = this.waiting;
    const follows = (click, at) => click.sender === sender && click.sequence === sequence + at;
    return this.waiting.slice(0, CLICKS_A_REQUEST).filter(follows);
  }

  post(clicks, options) {
    const [first] = clicks;
    // The server looks for repeats only after `seen`, and an earlier page may have sent these.
    const seen = first.sender === this.#sender ? Infinity : first.seen;
    const body = new URLSearchParams({
      csrf_token: token,
      v: game.dataset.version,
      game: this.id,
      page: first.sender,
      seen: this === queue ? Math.min(seen, shown().seen) : first.seen,
      sequence: first.sequence,
      follows: first.follows ?? "",
      moves: clicks.map(written).join(" "),
      announced: packed(clicks.flatMap(({ announced }) => announced ?? [])),
    });
    game.dispatchEvent(new CustomEvent("queue:posting", { detail: body }));
    return reach(this.address, { method: "POST", body, headers, ...options });
  }

  async run() {
    if (busy.has(this)) return;
    busy.add(this);
    await this.#update;
    while (this.canSend) {
      try {
        await this.#deliver(this.nextClicks());
      } catch (error) {
        // No fault may stop the queue. The page may now be wrong, so the whole game is asked for.
        reportError(error);
        this.isOutdated = true;
        await this.#backOff();
        tell("queue:answered");
      }
    }
    busy.delete(this);
    if (this.isAbandoned) forget(this.waiting.splice(0));
    if (this.#reloadAt && this === queue) leaveFor(this.#reloadAt);
  }

  #backOff(seconds) {
    const pause = 1000 * seconds || Math.min(100 * 2 ** this.#failures, LONGEST_PAUSE_MS);
    this.#failures++;
    tell("queue:changed");
    return new Promise((resolve) => setTimeout(resolve, pause));
  }

  async #deliver(clicks) {
    const isQuick = !this.isFailing && clicks.every(({ isPainted }) => isPainted);
    const signal = AbortSignal.timeout(isQuick ? PAINTED_TIMEOUT_MS : TIMEOUT_MS);
    const answer = await this.post(clicks, { signal });
    const text = await answer.text();
    showTrouble(notice, willPass(answer.status) && text);
    if (willPass(answer.status)) return this.#backOff(answer.headers.get("Retry-After"));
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
    // What was clicked after a refused input counted on it.
    if (isRefused) forget(this.waiting.splice(0));
    tell("queue:answered");
  }
}

// Takes over what earlier pages left unanswered. The clicks of other games are only delivered.
function resume() {
  const here = new Queue(game.dataset.id, game.dataset.action || location.href);
  const applied = Object.entries(JSON.parse(game.dataset.applied));
  const isApplied = ({ sender, sequence }) =>
    applied.some(([start, last]) => sender.startsWith(start) && sequence <= last);
  const isDone = (click) => click.token !== token || (click.game === here.id && isApplied(click));
  forget(savedClicks().filter(isDone));
  // A game whose first reveal has waited for a day was given up before it began.
  const isStale = (click) => mayBeginGame(click) && click.at < serverTime() - DAY_MS;
  const givenUp = savedClicks()
    .filter(isStale)
    .map((click) => click.game);
  forget(savedClicks().filter((click) => givenUp.includes(click.game)));

  // A game that is not stored has a new id on every page, so it is known by its address.
  const wantsNewGame = navigation?.type === "navigate" && location.pathname.endsWith("/new");
  const clicks = savedClicks();
  const begun = !shown().url && !wantsNewGame && clicks.findLast((c) => c.address === here.address);
  if (begun) game.dataset.id = begun.game;

  const queues = [...new Set(clicks.map((click) => click.game))].map((id) => {
    const own = clicks.filter((click) => click.game === id);
    return new Queue(id, id === game.dataset.id ? here.address : own.at(-1).address, own);
  });
  return queues.find(({ id }) => id === game.dataset.id) ?? here;
}

export let queue = resume();

// The first answer may have reached the old page only after its reload was asked for.
function followGameOfTab() {
  const isReload = navigation?.type === "reload" && !("stays" in game.dataset);
  if (isReload && !shown().url && gameOfTab()) leaveFor(gameOfTab());
  noteGameOfTab(shown().url);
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
  noteGameOfTab(shown().url);
});

// Without storage, leaving while the line is down would lose clicks.
addEventListener("beforeunload", (event) => {
  const isAtRisk = ({ waiting }) => waiting.some(({ isUnsaved }) => isUnsaved);
  if (byId("connection").textContent && [...busy].some(isAtRisk)) event.preventDefault();
});

// The player may never return, so send waiting clicks now. The server ignores duplicates.
addEventListener("pagehide", () => {
  isLeft = true;
  for (const each of busy) {
    if (each.canSend) each.post(each.nextClicks(), { keepalive: true });
  }
});
addEventListener("pageshow", () => {
  isLeft = false;
  queue.run();
});
document.addEventListener("visibilitychange", () => queue.run());
