// Ticks on from the time in the server's last answer.

import { shown } from "./queue.js";

const clock = document.getElementById("clock");
let source;
let timer;

export function setClock() {
  if (source === shown()) return;
  source = shown();
  const zero = Date.now() - Number(source.time);
  const running = document.getElementById("status").dataset.status === "playing";
  const show = (milliseconds) => {
    const seconds = String(Math.floor(milliseconds / 1000));
    if (clock.textContent !== seconds) clock.textContent = seconds;
    clearTimeout(timer);
    if (running) timer = setTimeout(() => show(Date.now() - zero), 1000 - (milliseconds % 1000));
  };
  show(Number(source.time));
}
