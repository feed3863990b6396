// The import form: whichever of the text and the file was given last counts, and the page shows it.

import { byId } from "../site/page.js";
import { keep, kept } from "./kept.js";

const MOST_KEPT = 100_000;

const [form, text, file, note] = ["source", "text", "file", "file-note"].map(byId);

function follow() {
  const [chosen] = file.files;
  file.setCustomValidity(chosen?.size > Number(file.dataset.maxBytes) ? file.dataset.tooLarge : "");
  form.file_is_newer.value = chosen ? "1" : "";
  note.textContent = chosen && text.value.trim() ? note.dataset.wins : "";
  keep({ text: text.value.length <= MOST_KEPT ? text.value : "", hasFile: Boolean(chosen) });
}

text.addEventListener("input", () => {
  file.value = "";
  follow();
});

file.addEventListener("change", () => {
  follow();
  file.reportValidity();
});

form.addEventListener("submit", () => keep({ hasFile: false }));

// By now the browser has put back what it remembers of the fields.
addEventListener("pageshow", () => {
  const isFileLost = kept.hasFile && !file.files.length;
  text.value ||= kept.text ?? "";
  follow();
  if (isFileLost) note.textContent = note.dataset.lost;
});
