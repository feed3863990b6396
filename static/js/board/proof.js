// Moves between the steps of a proof, and shows the current step's marks on the board.

import { setAttribute } from "../site/page.js";
import { showMarks } from "./faces.js";

// Returns the marks of a card's current step, if the card has a proof in steps.
export const marksOfStep = (card) => card?.querySelector("[aria-current=step]")?.dataset.step;

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-turns-by]:not([aria-disabled])");
  if (!button) return;
  const proof = button.closest(".proof");
  const steps = [...proof.querySelectorAll("[data-step]")];
  const from = steps.findIndex((step) => step.hasAttribute("aria-current"));
  const to = from + Number(button.dataset.turnsBy);
  steps[from].removeAttribute("aria-current");
  steps[to].setAttribute("aria-current", "step");
  for (const each of proof.querySelectorAll("[data-turns-by]")) {
    setAttribute(each, "aria-disabled", !steps[to + Number(each.dataset.turnsBy)] || null);
  }
  showMarks(marksOfStep(proof));
  proof.dispatchEvent(new Event("proof:turned", { bubbles: true }));
});
