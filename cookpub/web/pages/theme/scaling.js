"use strict";
// The scaled lines come with the page, in templates, so they read exactly as `show --scale` prints them.

const scaling = document.querySelector(".scaling");
const asWritten = document.querySelector(".note").cloneNode(true);
const rowOf = (box) => box.closest("li, dt, tr") ?? box.parentElement;

function replaceLine(box, source) {
  const [row, fresh] = [rowOf(box), rowOf(source).cloneNode(true)];
  if (row.matches("dt")) row.nextElementSibling.replaceWith(rowOf(source).nextElementSibling.cloneNode(true));
  // Boxes stay the same elements, so that ticks survive; nested ones have their own turn.
  const boxes = [...row.querySelectorAll("[data-line]")];
  row.replaceChildren(...fresh.childNodes);
  row.querySelectorAll("[data-line]").forEach((copy, index) => copy.replaceWith(boxes[index]));
  box.ariaLabel = `${row.innerText} ${row.matches("dt") ? row.nextElementSibling.innerText : ""}`.trim();
}

scaling.addEventListener("click", ({ target: { dataset } }) => {
  if (!dataset.factor) return;
  const lines = document.querySelector(`template[data-factor="${dataset.factor}"]`)?.content ?? asWritten;
  for (const source of lines.querySelectorAll("[data-line]")) {
    const box = document.querySelector(`.note [data-line="${source.dataset.line}"]`);
    if (box) replaceLine(box, source);
  }
  for (const source of lines.querySelectorAll("[data-amount]")) {
    const amount = document.querySelector(`.note [data-amount="${source.dataset.amount}"]`);
    amount?.replaceChildren(...source.cloneNode(true).childNodes);
  }
  for (const button of scaling.children) button.ariaPressed = button.dataset.factor === dataset.factor;
  if (dataset.serves) document.querySelector("[data-servings]").textContent = dataset.serves;
});
scaling.hidden = false;
