// Works out what the waiting inputs do to the board that the server last sent. It is pure.
//
// `board` has `stateOf(cell)`, `around(cell)` and `numbers`, a map of the covered cells that are
// known to be safe. A click on one of the set `byFlood` must wait. Cells are indexes, and states are those of `data-state`.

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

function chord(board, cell) {
  const { stateOf, around } = board;
  // A click that waits may open it first.
  if (isCovered(stateOf(cell))) return null;
  const flags = around(cell).map(stateOf).filter(isFlag).length;
  return open(board, stateOf(cell) === String(flags) ? around(cell) : []);
}

function changeBy(board, input) {
  const [, action, digits] = input.match(/^([rcmf])(\d+)$/) ?? [];
  if (!action) return null;
  if (action === "r") return open(board, [Number(digits)]);
  if (action === "c") return chord(board, Number(digits));
  return mark(board, Number(digits), AFTER_MARK[action]);
}

// Returns the `states` that differ from the server's, and for each input its `changes`: a map of
// cells to their new states, or null if only the server can tell.
export function overlay(board, inputs) {
  const states = new Map();
  const shown = { ...board, stateOf: (cell) => states.get(cell) ?? board.stateOf(cell) };
  let isUndone = false;
  const changes = inputs.map((input) => {
    isUndone ||= input === "undo";
    const change = isUndone ? null : changeBy(shown, input);
    change?.forEach((state, cell) => states.set(cell, state));
    return change;
  });
  return { states, changes };
}
