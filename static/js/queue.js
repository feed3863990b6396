// Sends moves in order, one request at a time, and forgets a move only once it is answered.

const MOVES_A_REQUEST = 200;
const LONGEST_WAIT_MS = 2000;

const game = document.getElementById("game");
const notice = document.getElementById("notice");
const token = game.querySelector("[name=csrf_token]").value;
const page = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
export const shown = () => document.getElementById("sync").dataset;

// Clicks are timed on the server's clock, so that the times from several pages fit together.
const arrival = performance.getEntriesByType("navigation")[0]?.responseStart ?? performance.now();
const skew = Number(game.dataset.now) - (Date.now() - (performance.now() - arrival));

export const waiting = [];
let sequence = 1;
let running = false;
let wantsUpdate = false;
let troubled = false;
let refused = false;
let answer;

const tell = (name) => game.dispatchEvent(new Event(name));
const address = () => shown().url || game.dataset.action || location.pathname + location.search;

function fields(moves) {
  const timed = moves.map(({ step, at }) => `${step}@${at}`).join(" ");
  return {
    csrf_token: token,
    game: game.dataset.id,
    page,
    seen: shown().seen,
    sequence,
    moves: timed,
  };
}

game.addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  answer = { ...response, text };
  // A proxy or a Wi-Fi login page can answer 200 in the server's place.
  if (response.status === 200 && !text.includes('id="sync"')) answer.status = 502;
  if (answer.status >= 400) event.preventDefault();
  else if (troubled) say("");
});

function say(text, passing = false) {
  troubled = passing;
  if (notice.textContent !== text) notice.textContent = text;
}

// Resolves to how long to wait before sending the same again, or to 0 when that is pointless.
async function exchange(moves, failures) {
  answer = { status: 0 };
  // A refusal may mean more than missed moves, so then the whole game is asked for.
  const seen = refused ? -1 : shown().seen;
  const [verb, values] = moves.length ? ["POST", fields(moves)] : ["GET", { seen }];
  await htmx.ajax(verb, address(), { source: game, swap: "none", values });
  const { status, headers, text } = answer;
  const reason = headers?.get("Content-Type")?.startsWith("text/plain") && text;
  if (status === 0 || status === 429 || status >= 500) {
    say(`${reason || "The server cannot be reached."} Trying again…`, true);
    const asked = 1000 * Number(headers?.get("Retry-After"));
    return asked || Math.min(100 * 2 ** failures, LONGEST_WAIT_MS);
  }
  if (status >= 400)
    say(reason || `The server refused that (${status}). Reload the page to go on.`);
  refused = status >= 400 && moves.length > 0;
  wantsUpdate ||= refused;
  return 0;
}

async function run() {
  if (running) return;
  running = true;
  let failures = 0;
  while (waiting.length || (wantsUpdate && shown().url)) {
    const moves = waiting.slice(0, MOVES_A_REQUEST);
    wantsUpdate = false;
    const pause = await exchange(moves, failures);
    if (pause) {
      failures += 1;
      wantsUpdate ||= !moves.length;
      await new Promise((resolve) => setTimeout(resolve, pause));
      continue;
    }
    failures = 0;
    waiting.splice(0, moves.length);
    sequence += moves.length;
    tell(moves.length ? "queue:answered" : "queue:changed");
  }
  running = false;
}

export function send(step) {
  if (!troubled) say("");
  waiting.push({ step, at: Math.round(Date.now() + skew) });
  tell("queue:changed");
  run();
}

export function catchUp() {
  wantsUpdate = true;
  run();
}

// The server skips what it already has, so sending these twice is harmless.
addEventListener("pagehide", () => {
  if (!waiting.length) return;
  const body = new URLSearchParams(fields(waiting.slice(0, MOVES_A_REQUEST)));
  fetch(address(), { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } });
});
