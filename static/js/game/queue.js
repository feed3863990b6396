// Sends a game's clicks in order, one request at a time, and forgets one only once it is answered.
//
// A click is an `input`, made `at` a time on the turn that was `seen`. Its `sender`, which is the
// page, and its `sequence` number let the server skip it if it comes twice.

import { leaveFor, reach, showNote, showTrouble, willPass } from "../site/answers.js";
import { byId } from "../site/page.js";
import { forget, save, savedClicks } from "./saved.js";

const CLICKS_A_REQUEST = 200;
const LONGEST_PAUSE_MS = 2000;
const TIMEOUT_MS = 12_000;
// Painted clicks need no solver, so a long silence means that their request was lost.
const PAINTED_TIMEOUT_MS = 3000;

const game = byId("game");
const notice = byId("notice");
const token = document.querySelector("[name=csrf_token]").value;
const headers = { "HX-Request": "true" };
export const shown = () => byId("sync").dataset;
export const swap = (text) => htmx.swap({ text, sourceElement: game, target: game, swap: "none" });
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => (byte % 16).toString(16)).join("");

// Clicks are timed on the server's clock, so that the times from several pages fit together.
const [navigation] = performance.getEntriesByType("navigation");
const arrival = navigation?.responseStart ?? performance.now();
const skew = Number(game.dataset.now) - (Date.now() - (performance.now() - arrival));
export const serverTime = () => Math.round(Date.now() + skew);

const tell = (name) => game.dispatchEvent(new Event(name));
const busy = new Set();

// A set of cells as the engine holds it, in hexadecimal.
const packed = (cells) => cells.reduce((set, cell) => set | (1n << BigInt(cell)), 0n).toString(16);

class Queue {
  isGone = false;
  isOutdated = false;
  #sender = randomId();
  #sequence = 1;
  #update = null;
  #reloadAt = null;

  constructor(id, address, waiting = []) {
    this.id = id;
    const { pathname, search } = new URL(address, location.href);
    this.address = pathname + search;
    this.waiting = waiting;
    if (waiting.length) this.#run();
  }

  send(input) {
    if (!this.isGone) showNote(notice, "");
    const click = { input, at: serverTime(), seen: Number(shown().seen) };
    Object.assign(click, { sender: this.#sender, sequence: this.#sequence++ });
    click.isUnsaved = !save({ ...click, game: this.id, address: this.address, token });
    this.waiting.push(click);
    this.#run();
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
      moves: clicks.map(({ input, at, seen }) => `${input}@${at}@${seen}`).join(" "),
      announced: packed(clicks.flatMap(({ announced }) => announced ?? [])),
    });
    return reach(this.address, { method: "POST", body, headers, ...options });
  }

  async #run() {
    if (busy.has(this)) return;
    busy.add(this);
    await this.#update;
    let failures = 0;
    while (this.waiting.length) {
      const clicks = this.nextClicks();
      const isQuick = !failures && clicks.every(({ isPainted }) => isPainted);
      const signal = AbortSignal.timeout(isQuick ? PAINTED_TIMEOUT_MS : TIMEOUT_MS);
      const answer = await this.post(clicks, { signal });
      const [text, header] = [await answer.text(), (name) => answer.headers.get(name)];
      showTrouble(notice, willPass(answer.status) && text);
      if (willPass(answer.status)) {
        const backOff = Math.min(100 * 2 ** failures++, LONGEST_PAUSE_MS);
        await htmx.timeout(1000 * header("Retry-After") || backOff);
      } else {
        failures = 0;
        this.#reloadAt ??= header("HX-Redirect");
        await this.#take(answer.ok, text, clicks.length);
      }
    }
    busy.delete(this);
    if (this.#reloadAt && this === queue) leaveFor(this.#reloadAt);
  }

  async #take(isOk, text, count) {
    forget(this.waiting.splice(0, count));
    let isRefused = !isOk;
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

// The old game's queue goes on until its moves have arrived.
export function beginQueue(address) {
  showNote(notice, "");
  queue = new Queue(randomId(), address);
  game.dataset.id = queue.id;
}

game.addEventListener("htmx:after:swap", () => {
  if (!("stays" in game.dataset)) queue.address = shown().url || queue.address;
});

// Without storage, leaving while the line is down would lose clicks.
addEventListener("beforeunload", (event) => {
  const isAtRisk = ({ waiting }) => waiting.some(({ isUnsaved }) => isUnsaved);
  if (byId("connection").textContent && [...busy].some(isAtRisk)) event.preventDefault();
});

// Nobody may open a game here again, and sending these twice is harmless.
addEventListener("pagehide", () => {
  for (const each of busy) {
    if (each.waiting.length) each.post(each.nextClicks(), { keepalive: true });
  }
});
