"use strict";
// Ticks live in this browser. Nothing here asks the server for anything.

const STORE = "cookpub-ticks";
// A line that nobody recorded with `buy` stays listed, and must not start next week's trip ticked.
const KEPT_MS = 5 * 24 * 3600 * 1000;
const find = (selector) => document.querySelector(selector);
const boxes = [...document.querySelectorAll("[data-key]")];
const [command, told, tally] = ["#command", "[data-copied]", "[data-tally]"].map(find);

function stored() {
  try {
    const ticks = Object.entries(JSON.parse(localStorage.getItem(STORE)));
    return Object.fromEntries(ticks.filter(([, tick]) => Date.now() - tick.at < KEPT_MS));
  } catch {
    return {};
  }
}

function keep(changed) {
  const ticks = stored();
  for (const box of changed) ticks[box.dataset.key] = { on: box.checked, at: Date.now() };
  try {
    localStorage.setItem(STORE, JSON.stringify(ticks));
  } catch {
    find("[data-forgetful]").hidden = false;
  }
  show();
}

function restore() {
  const ticks = stored();
  for (const box of boxes) box.checked = ticks[box.dataset.key]?.on ?? box.defaultChecked;
  show();
}

function show() {
  // Each item comes quoted for a shell.
  const items = boxes.filter((box) => box.checked).map((box) => box.dataset.item);
  command.value = items.length ? `cookpub buy ${items.join(" ")}` : "";
  tally.textContent = tally.dataset.tally.replace("{}", items.length).replace("{}", boxes.length);
  told.textContent = "";
  for (const button of document.querySelectorAll(".actions button")) button.disabled = !items.length;
}

function clear({ target }) {
  if (!confirm(target.dataset.clear)) return;
  for (const box of boxes) box.checked = false;
  keep(boxes);
}

// The file is made from the page itself, so it needs no connection and takes the ticks along.
function save({ currentTarget: link }) {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("[data-served]").forEach((part) => part.remove());
  page.querySelectorAll("[data-key]").forEach((box, index) => box.toggleAttribute("checked", boxes[index].checked));
  page.querySelectorAll(".basket, .tally, [data-forgetful]").forEach((part) => (part.hidden = true));
  link.href = URL.createObjectURL(new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" }));
}

if (boxes.length) {
  for (const box of boxes) box.addEventListener("change", () => keep([box]));
  find("[data-copy]").addEventListener("click", () => copyFrom(command, told));
  find("[data-clear]").addEventListener("click", clear);
  find(".save a")?.addEventListener("click", save);
  addEventListener("storage", restore);
  find(".basket").hidden = find(".tally").hidden = false;
  restore();
}
