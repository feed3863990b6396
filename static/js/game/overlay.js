// Works out what the waiting inputs do to the board that the server last sent. It is pure.
//
// `board` has `stateOf(cell)`, `around(cell)` and `numbers`, a map of the covered cells that are
// known to be safe. A click on one of the set `byFlood` must wait. Cells are indexes, and states
// are those of `data-state`.
//
// On an offline board, `numbers` has every covered cell, the mines too, so a game can be won or
// lost here. Until its first reveal, such a board has the `start` that any reveal opens.

export const MINE = "9";

const AFTER_MARK = {
  m: { covered: "flagged", flagged: "question", question: "covered" },
  f: { covered: "flagged", flagged: "covered", question: "flagged" },
};

const isCovered = (state) => state === "covered" || state === "question";
// In a round, a mine that was hit counts as a flag.
export const isFlag = (state) => state === "flagged" || state === "exploded";

function mark({ stateOf }, cell, cycle) {
  const next = cycle[stateOf(cell)];
  return new Map(next ? [[cell, next]] : []);
}

function open({ stateOf, around, numbers, byFlood }, cells) {
  if (cells.some((cell) => isCovered(stateOf(cell)) && byFlood.has(cell))) return null;
  const opened = new Map();
  const reached = new Set(cells);
  for (const cell of reached) {
    if (!isCovered(stateOf(cell))) continue;
    if (!numbers.has(cell)) return null;
    opened.set(cell, numbers.get(cell));
    if (numbers.get(cell) === "0") for (const next of around(cell)) reached.add(next);
  }
  return opened;
}

function reveal(board, cell) {
  const { stateOf, start } = board;
  if (start === undefined || !isCovered(stateOf(cell))) return open(board, [cell]);
  // The start opens even under a flag.
  return open({ ...board, stateOf: (at) => (at === start ? "covered" : stateOf(at)) }, [start]);
}

// Returns what a losing click changes: it opens nothing, and shows every mine and wrong flag.
function loss({ stateOf, numbers }, opened) {
  const change = new Map();
  for (const [cell, number] of numbers) {
    const isFlagged = stateOf(cell) === "flagged";
    if (number !== MINE && isFlagged) change.set(cell, "wrong-flag");
    if (number === MINE && !isFlagged) change.set(cell, opened.has(cell) ? "exploded" : "mine");
  }
  return change;
}

function chord(board, cell) {
  const { stateOf, around } = board;
  // The cell may be opened by an earlier click that is still waiting, so only the server can tell.
  if (isCovered(stateOf(cell))) return null;
  const flags = around(cell).map(stateOf).filter(isFlag).length;
  return open(board, stateOf(cell) === String(flags) ? around(cell) : []);
}

function changeBy(board, input) {
  const [, action, digits] = input.match(/^([rcmf])(\d+)$/) ?? [];
  if (!action) return null;
  if (action === "r") return reveal(board, Number(digits));
  if (action === "c") return chord(board, Number(digits));
  return mark(board, Number(digits), AFTER_MARK[action]);
}

// Returns the `states` that differ from the server's, and for each input its `changes`: a map of
// cells to their new states, or null if only the server can tell. An offline game has an `ending`
// once it is over: its `status`, and the place of the input that it ended `at`.
export function overlay(board, inputs) {
  const states = new Map();
  const shown = { ...board, stateOf: (cell) => states.get(cell) ?? board.stateOf(cell) };
  const mines = [...(board.numbers?.keys() ?? [])].filter((c) => board.numbers.get(c) === MINE);
  let safeLeft = mines.length ? board.numbers.size - mines.length : Infinity;
  let [isUndone, ending] = [false, null];
  const changes = inputs.map((input, at) => {
    isUndone ||= input === "undo";
    let change = isUndone || ending ? null : changeBy(shown, input);
    const opened = /^[rc]/.test(input) && change ? [...change.values()] : [];
    if (opened.length) delete shown.start;
    if (opened.includes(MINE)) [change, ending] = [loss(shown, change), { status: "lost", at }];
    else if (opened.length && !(safeLeft -= opened.length)) {
      ending = { status: "won", at };
      for (const mine of mines) if (shown.stateOf(mine) !== "flagged") change.set(mine, "flagged");
    }
    change?.forEach((state, cell) => states.set(cell, state));
    return change;
  });
  return { states, changes, ending };
}
