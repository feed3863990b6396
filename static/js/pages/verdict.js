// Keeps the drawing's link, and the verdict on whether it needs a guess, in step with the drawing.

import { board, cellAt } from "../board/grid.js";
import { ask } from "../site/answers.js";
import { byId } from "../site/page.js";

const [form, verdict, link, copy] = ["drawing", "verdict", "link", "copy"].map(byId);

export function judge() {
  link.value = "";
  copy.disabled = true;
  delete copy.dataset.copied;
  verdict.dataset.stale = "";
  for (const cell of board.querySelectorAll("[data-hint]")) delete cell.dataset.hint;
  ask(verdict);
}

verdict.addEventListener("htmx:after:request", (event) => {
  if (event.detail.ctx.request.body.get("cells") !== form.cells.value) event.preventDefault();
});

verdict.addEventListener("htmx:after:swap", () => {
  const { dataset } = byId("judged");
  delete verdict.dataset.stale;
  link.value = dataset.link;
  copy.disabled = false;
  for (const index of JSON.parse(dataset.guesses)) cellAt(index).dataset.hint = "guess";
});
