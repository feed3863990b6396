// Records the presses on the board that come before the game's modules have loaded, so that game.js
// can play them. This is a plain script, so it runs before the board is first painted.

{
  // game/touch.js reads these times from here, since a plain script cannot import them.
  const LONG_PRESS_MS = { short: 200, normal: 350, long: 600 };
  window.longPressMs = () => LONG_PRESS_MS[document.documentElement.dataset.hold];

  const listening = new AbortController();
  const presses = [];
  let touchedAt = null;

  const note = (event) => {
    const cell = event.target.closest?.("form [role=gridcell]");
    if (!cell) return;
    event.preventDefault();
    const isHeld = touchedAt !== null && event.timeStamp - touchedAt > window.longPressMs();
    presses.push({ cell, secondary: event.type === "contextmenu" || isHeld });
  };
  const options = { capture: true, signal: listening.signal };
  for (const name of ["click", "contextmenu"]) addEventListener(name, note, options);
  addEventListener(
    "pointerdown",
    ({ pointerType, timeStamp }) => (touchedAt = pointerType === "mouse" ? null : timeStamp),
    options,
  );

  window.takeEarlyPresses = () => {
    listening.abort();
    return presses.splice(0);
  };
  // If the modules have failed, the board's forms still play.
  addEventListener("load", () => window.takeEarlyPresses()[0]?.cell.click());
}
