// Ignores the second half of a double tap if it lands on a control that the first half uncovered.
// Such a press comes quickly after another and at the same spot, but finds a different control
// there. The first press may have been on the previous page.

const QUICK_MS = 400;
const [MOUSE_SPOT_PX, FINGER_SPOT_PX] = [5, 16];
// The board is one control, so that no move is ever dropped for following another.
const CONTROLS = "#board, a, button, summary, label, input, select, textarea";

let pressed = null;
let isDropping = false;

// Controls are compared by name, because a swap or a page load replaces their elements.
function nameOf(target) {
  const control = target.closest?.("#board") ?? target.closest?.(CONTROLS);
  const holder = (control ?? target).closest?.("[id]")?.id;
  return control?.id || `${holder} ${control?.ariaLabel ?? control?.textContent.trim()}`;
}

// Returns when the event happened. On a busy page, that is well before it is handled.
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

function isStray(event) {
  const last = JSON.parse(sessionStorage.getItem("press"));
  if (!last || Math.abs(timeOf(event) - last.time) > QUICK_MS) return false;
  const spot = event.pointerType === "mouse" ? MOUSE_SPOT_PX : FINGER_SPOT_PX;
  const isNear = Math.hypot(event.x - last.x, event.y - last.y) <= spot;
  return isNear && nameOf(event.target) !== last.name;
}

// Keeps a pointerdown, and the click that follows it, from the rest of the page.
export function dropPress(event) {
  [pressed, isDropping] = [null, true];
  event.stopImmediatePropagation();
}

const capture = (name, listener) => addEventListener(name, listener, true);

capture("pointerdown", (event) => {
  pressed = { name: nameOf(event.target), x: event.x, y: event.y };
  isDropping = false;
  if (isStray(event)) dropPress(event);
});

capture("pointerup", (event) => {
  if (pressed) sessionStorage.setItem("press", JSON.stringify({ ...pressed, time: timeOf(event) }));
});

// The mousedown of an ignored press would still move the focus, or open a list.
capture("mousedown", (event) => isDropping && event.preventDefault());

capture("click", (event) => {
  // A click that is made with the keyboard has no `detail`, and is never ignored.
  if (!isDropping || !event.detail) return;
  isDropping = false;
  event.preventDefault();
  event.stopImmediatePropagation();
});
