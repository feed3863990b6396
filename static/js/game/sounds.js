// Short sounds for what the board shows, whether the page or the server's answer drew it.

import { board, grid } from "../board/grid.js";
import { byId } from "../site/page.js";

const VOLUME = 0.12;
// The pitches in hertz, one after another, and the seconds that each rings.
const SOUNDS = {
  open: [[587], 0.06],
  flood: [[587, 784], 0.09],
  flag: [[988], 0.08],
  unflag: [[440], 0.06],
  won: [[523, 659, 784, 1047], 0.3],
  lost: [[220, 165, 110], 0.25],
};
const FLOOD_CELLS = 9;

const isOn = () => byId("setting-sound").checked && !document.hidden;
let audio = null;

function play([pitches, seconds]) {
  pitches.forEach((frequency, place) => {
    const start = audio.currentTime + (place * seconds) / 3;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

const look = () => ({
  status: byId("status").dataset.status,
  opened: board.querySelectorAll("[role=gridcell][value^=c]").length,
  minesLeft: Number(byId("mines-left").textContent),
});

function soundOf(before, now) {
  if (now.status !== before.status && now.status in SOUNDS) return SOUNDS[now.status];
  const opened = now.opened - before.opened;
  // Undo and New game cover cells again, in silence.
  if (opened) return opened > 0 && SOUNDS[opened < FLOOD_CELLS ? "open" : "flood"];
  if (now.minesLeft === before.minesLeft) return null;
  return SOUNDS[now.minesLeft < before.minesLeft ? "flag" : "unflag"];
}

let shown = grid() && look();
let frame = null;

function follow() {
  // A pause takes the grid away.
  if (!grid()) return;
  const before = shown;
  shown = look();
  const sound = before && soundOf(before, shown);
  if (sound && audio && isOn()) play(sound);
}

// One move changes several things, and they are all there by the next frame.
const changes = new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(follow);
});
changes.observe(byId("game"), {
  subtree: true,
  childList: true,
  attributeFilter: ["data-state", "data-status"],
});

// Browsers start sound only within a press.
function wake() {
  if (isOn()) (audio ??= new AudioContext()).resume();
}
for (const name of ["mousedown", "pointerup", "keydown"]) addEventListener(name, wake, true);
