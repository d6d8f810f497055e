"use strict";
// Searches `cookpubWords`, which the export wrote: the entries of each word, and the words of each stem.

const { slugs, words, stems, irregular } = window.cookpubWords;
const HAN = /[\u3040-\u30ff\u3400-\u9fff]+/g;
const PLAIN = { ł: "l", ø: "o", đ: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", "’": "'" };
const ENDINGS = ["", ..."a e i o u y s es ou em ym im um am ach ech ich ych ami emi ymi eho emu".split(" ")];
const vocabulary = Object.keys(words);
const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : []);

function fold(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[łøđıæœß’]/g, (letter) => PLAIN[letter]);
}

// Chinese has no spaces, so it is looked up by pairs of characters.
function termsOf(text) {
  const pairs = (run) => ` ${[...run].map((_, at) => run.slice(at, at + 2)).slice(0, Math.max(1, run.length - 1)).join(" ")} `;
  return text.replace(/(?<=[a-z])['-](?=[a-z])/g, "").replace(HAN, pairs).match(/[\p{L}\p{N}]+/gu) ?? [];
}

// The stems that a typed word could have: less an ending, and with the changes that endings cause.
function possibleStems(word) {
  const cut = ENDINGS.filter((ending) => word.endsWith(ending) && word.length - ending.length > 2)
    .map((ending) => word.slice(0, word.length - ending.length));
  const changed = (stem) => [stem, stem.replace(/c$/, "k"), stem.replace(/e(.)$/, "$1"), stem.replace(/y$/, "i"), stem.replace(/ov$/, "")];
  return [...cut.flatMap(changed), ...lookUp(irregular, word)];
}

function entriesWith(term) {
  const started = term.length > 2 ? vocabulary.filter((word) => word.startsWith(term)) : [term];
  const inflected = possibleStems(term).flatMap((stem) => lookUp(stems, stem));
  const found = [...started, ...inflected].flatMap((word) => lookUp(words, word));
  return new Set(found.map((number) => slugs[number]));
}

const form = document.querySelector("form[role=search]");
const list = document.querySelector(".cards");
const nothing = document.querySelector(".nothing");
const cards = [...list.children].map((item) => ({ item, title: termsOf(fold(item.querySelector("h2").textContent)).join(" ") }));

function search() {
  const typed = fold(form.q.value).split(/\s+/);
  const wanted = typed.filter((piece) => !piece.startsWith("-")).flatMap(termsOf);
  const having = wanted.map(entriesWith);
  const lacking = typed.filter((piece) => piece.startsWith("-")).flatMap(termsOf).map(entriesWith);
  const inTitle = ({ title }) => wanted.every((term) => [term, ...possibleStems(term)].some((part) => title.includes(part)));
  for (const { item } of cards) {
    const has = (entries) => entries.has(item.dataset.slug);
    item.hidden = !having.every(has) || lacking.some(has);
  }
  const shown = cards.filter(({ item }) => !item.hidden);
  list.append(...[...shown.filter(inTitle), ...shown.filter((card) => !inTitle(card))].map(({ item }) => item));
  if (cards.length) nothing.textContent = shown.length ? "" : nothing.dataset.nothing;
}

form.hidden = false;
form.addEventListener("input", search);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  form.q.blur();
});
form.q.value ||= new URLSearchParams(location.search).get("q") ?? "";
// After Back, the browser refills the box only once the page shows.
addEventListener("pageshow", () => form.q.value && search());
