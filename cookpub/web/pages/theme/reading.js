"use strict";

// A page keeps its place for the cooking or the tea at hand; tomorrow starts afresh.
const KEPT_MS = 12 * 3600 * 1000;

function recall(key) {
  try {
    const kept = JSON.parse(localStorage.getItem(key));
    if (Date.now() < kept.until) return kept.value;
    localStorage.removeItem(key);
  } catch {
    // Nothing is kept, or the browser keeps nothing.
  }
  return null;
}

function remember(key, value, from = Date.now()) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify({ value, until: from + KEPT_MS }));
    else localStorage.removeItem(key);
  } catch {
    // Then it lasts as long as the page.
  }
}

function lineOf(box) {
  const row = box.closest("li, dt, dd, tr, p") ?? box.parentElement;
  const words = (part) => part.innerText.trim().split("\n")[0];
  return (row.matches("dt") ? [row, row.nextElementSibling ?? row] : [row]).map(words).join(" ").replace(/\s+/g, " ").trim();
}

function setUpTicks(boxes, untick) {
  const key = `cookpub-ticks ${location.pathname}`;
  const changed = () => boxes.filter((box) => box.checked !== box.defaultChecked).map((box) => box.dataset.tick);
  function restore() {
    const kept = [recall(key)].flat();
    for (const box of boxes) box.checked = box.defaultChecked !== kept.includes(box.dataset.tick);
    untick.hidden = !changed().length;
  }
  function keep(ticks) {
    remember(key, ticks.length ? ticks : null);
    untick.hidden = !ticks.length;
  }
  for (const box of boxes) box.addEventListener("change", () => keep(changed()));
  untick.addEventListener("click", () => {
    keep([]);
    restore();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  restore();
}

setUpTicks([...document.querySelectorAll(".note [data-tick]")], document.querySelector(".untick"));

// A tap anywhere on an ingredient ticks it: fingers in a kitchen are not precise.
document.querySelector(".note").addEventListener("click", ({ target }) => {
  if (target.closest("a, input") || String(getSelection())) return;
  const line = target.closest("dd")?.previousElementSibling ?? target.closest("li, dt, tr");
  line?.querySelector(":scope > input, :scope > :is(p, td) > input")?.click();
});

const awake = document.querySelector("[data-awake]");
if (navigator.wakeLock) {
  let wanted = false;
  let lock;
  const update = async () => {
    await lock?.release();
    lock = wanted && !document.hidden ? await navigator.wakeLock.request("screen").catch(() => null) : null;
    awake.setAttribute("aria-pressed", Boolean(lock));
  };
  awake.hidden = false;
  awake.addEventListener("click", () => {
    wanted = !lock;
    update();
  });
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", update);
}

// No line ends between a number and its unit or, in Czech, after a one-letter word. The text stays as typed.
const note = document.querySelector(".note");
const unit = String.raw`\d (?:°[CF]|[mdcl]?l|d?k?g|s|min|cm|%)(?!\p{L})`;
const shortWord = String.raw`(?<![\p{L}\d])[ksvzouai] [\p{L}\d]{1,20}`;
const tie = new RegExp(`(${note.lang === "cs" ? `${unit}|${shortWord}` : unit})`, "iu");
const walker = document.createTreeWalker(note, NodeFilter.SHOW_TEXT);
const texts = [];
while (walker.nextNode()) texts.push(walker.currentNode);
// A number that scales is a node of its own, and its unit follows a bare space.
const isSlot = (node) => node?.matches?.("[data-slot]");
for (const space of texts.filter((node) => node.data === " " && isSlot(node.previousSibling) && isSlot(node.nextSibling))) {
  const pair = [space.previousSibling, space, space.nextSibling];
  if (space.parentElement.matches(".tied")) continue;
  const tied = Object.assign(document.createElement("span"), { className: "tied" });
  space.before(tied);
  tied.append(...pair);
}
for (const text of texts.filter((node) => tie.test(node.data))) {
  const tied = (piece) => Object.assign(document.createElement("span"), { className: "tied", textContent: piece });
  text.replaceWith(...text.data.split(tie).map((piece, index) => (index % 2 ? tied(piece) : piece)));
}
