// Delivers what earlier pages left waiting in games that this page does not show. It takes one game
// at a time, and the oldest first, so that a streak is counted in the order of play.

import { willPass } from "../site/answers.js";
import { TIMEOUT_MS, bodyOf, mayBeginGame, nextBatch, pauseAfter, post } from "./batch.js";
import { tokenOfPage } from "./batch.js";
import { forget, forgetOfflineGame, offlineGames, savedClicks } from "./saved.js";

const isMove = ({ input }) => /\d/.test(input);

// Returns "" once all of a game's clicks are delivered, the server's sentence if it refuses them,
// or null if they must wait for a later page.
async function deliverGame(clicks, onTrouble) {
  const { address } = clicks.at(-1);
  for (let failures = 0; clicks.length;) {
    const batch = nextBatch(clicks);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const answer = await post(address, bodyOf(batch, { elsewhere: 1 }), { signal });
    const text = await answer.text();
    // A fault that only this game meets must not hold up the others. The next page tries again.
    if (answer.status === 500) return null;
    onTrouble?.(willPass(answer.status) && text);
    if (willPass(answer.status)) await pauseAfter(failures++, answer);
    else if (answer.ok) forget(clicks.splice(0, batch.length));
    else return text;
  }
  return "";
}

// Returns the `reasons` why any moves were lost, and the id of an offline game that was delivered
// `unfinished`. A game whose first reveal is still waiting is left for its own page, so that it
// does not begin unseen.
export async function deliverBacklog({ except, onTrouble } = {}) {
  const report = { reasons: [], unfinished: null };
  const games = Map.groupBy(savedClicks(), ({ game }) => game);
  const kept = offlineGames().map(({ id }) => id);
  for (const id of kept) if (!games.has(id) && id !== except) forgetOfflineGame(id);
  games.delete(except);
  for (const [id, clicks] of games) {
    // An offline game is delivered for whoever now uses this browser. Any other game is delivered
    // only in the session that played it.
    const isOwn = clicks.every(({ isOffline, token }) => isOffline || token === tokenOfPage());
    if (isOwn && clicks.some(mayBeginGame)) continue;
    const reason = isOwn ? await deliverGame(clicks, onTrouble) : "";
    if (reason === null) continue;
    if (clicks.some(isMove)) report.reasons.push(reason);
    else if (kept.includes(id)) report.unfinished = id;
    forget(clicks);
    forgetOfflineGame(id);
  }
  return report;
}
