"use strict";

function setUpScaling(form) {
  const plan = JSON.parse(form.dataset.plan);
  const [one, field, notice] = [Ratio.of(1), form.querySelector("input"), document.querySelector(".rescaled")];
  const serves = plan.servings && Ratio.of(plan.servings);
  const key = `cookpub-scale ${location.pathname}`;
  const shown = (value) => String(Number(value.times(100).nearestWhole) / 100).replace(".", plan.mark);
  // What reads back as the same number: a third is 1/3, not 0,33.
  const typed = (value) => (value.times(100).isWhole || value.below > 999n ? shown(value) : `${value}`);
  let factor = one;

  function parsed(text) {
    const number = new RegExp(`^(?:${plan.typed})$`).test(text) && Ratio.of(text);
    return number && number.above ? number : null;
  }

  function askedIn(query) {
    const asked = new URLSearchParams(query);
    const servings = serves && parsed(asked.get("servings"));
    return servings ? servings.over(serves) : parsed(asked.get("scale"));
  }

  function statedServings({ figures, words }) {
    const most = factor.times(figures.at(-1)[1]);
    return [
      ...figures.map(([at, value]) => [at, shown(factor.times(value))]),
      ...words.map(([at, forms]) => [at, formAfter(most, forms)]),
    ];
  }

  // As Slots.filled() does: an edit goes into the first slot that it covers, and empties the others.
  function fill(root, slots, edits) {
    const texts = slots.map(([, , written]) => written);
    let position = 0;
    edits.sort(([a, aText], [b, bText]) => a[0] - b[0] || a[1] - b[1] || (aText < bText ? -1 : 1));
    for (const [[start, end], text] of edits) {
      if (start < position) continue;
      position = end;
      let unwritten = text;
      slots.forEach(([first, last], index) => {
        if (first < start || last > end || (first === last) !== (start === end)) return;
        texts[index] = (start === end ? texts[index] : "") + unwritten;
        unwritten = "";
      });
    }
    for (const slot of root.querySelectorAll("[data-slot]")) slot.textContent = texts[slot.dataset.slot];
  }

  function draw() {
    const [isScaled, note] = [`${factor}` !== "1", document.querySelector(".note")];
    const amounts = isScaled ? [...scaledAmounts(plan, factor), ...plan.statements.flatMap(statedServings)] : [];
    fill(note, plan.slots, amounts);
    for (const mark of note.querySelectorAll(".not-scaled")) mark.textContent = isScaled ? plan.not_scaled : "";
    for (const box of note.querySelectorAll("[data-ingredient]")) box.ariaLabel = lineOf(box);
    for (const button of form.querySelectorAll("[data-factor]")) button.ariaPressed = button.dataset.factor === `${factor}`;
    if (serves) {
      const fact = document.querySelector("[data-servings]");
      if (plan.fact) fill(fact, plan.fact.slots, isScaled ? statedServings(plan.fact) : []);
      else fact.textContent = isScaled ? shown(serves.times(factor)) : plan.written;
    }
    field.value = typed(factor.times(serves || 1));
    field.setCustomValidity("");
    notice.querySelector("[data-times]").textContent = typed(factor);
    notice.hidden = !isScaled;
  }

  function choose(chosen) {
    factor = chosen;
    const address = new URL(location);
    for (const name of ["servings", "scale"]) address.searchParams.delete(name);
    if (`${factor}` !== "1") {
      const servings = serves && parsed(typed(serves.times(factor)));
      const inServings = servings && `${servings.over(serves)}` === `${factor}`;
      const number = inServings ? servings : factor;
      const text = number.times(10 ** 6).isWhole ? number.float : `${number}`;
      address.searchParams.set(inServings ? "servings" : "scale", text);
    }
    history.replaceState(history.state, "", address);
    remember(key, address.search);
    draw();
  }

  function step(by) {
    const now = factor.times(serves || 1).float;
    const next = by > 0 ? Math.floor(now) + 1 : Math.ceil(now) - 1;
    if (next < 10000) choose(Ratio.of(next || (now > 0.5 ? "1/2" : "1/4")).over(serves || 1));
  }

  function read(event) {
    event.preventDefault();
    const number = parsed(field.value.trim());
    if (number) return choose(number.over(serves || 1));
    field.setCustomValidity(field.dataset.refusal);
    field.reportValidity();
  }

  form.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.factor) choose(Ratio.of(dataset.factor));
    if (dataset.step) step(Number(dataset.step));
  });
  form.addEventListener("submit", read);
  field.addEventListener("change", read);
  field.addEventListener("input", () => field.setCustomValidity(""));
  notice.querySelector("a").addEventListener("click", (event) => {
    event.preventDefault();
    choose(one);
  });
  // Ticks come back on a return by any link, so the amounts that were ticked must too.
  choose(askedIn(location.search) ?? askedIn(recall(key) ?? "") ?? one);
  form.hidden = false;
}

document.querySelectorAll(".scaling").forEach(setUpScaling);
