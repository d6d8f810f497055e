"use strict";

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
for (const text of texts.filter((node) => tie.test(node.data))) {
  const tied = (piece) => Object.assign(document.createElement("span"), { className: "tied", textContent: piece });
  text.replaceWith(...text.data.split(tie).map((piece, index) => (index % 2 ? tied(piece) : piece)));
}
