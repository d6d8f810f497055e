"use strict";

const facets = document.querySelector(".facets");
// On a phone the entries come first, and the facets are a tap away.
facets.open = matchMedia("(min-width: 56rem)").matches;
for (const link of facets.querySelectorAll("a")) {
  if (link.pathname === location.pathname) link.ariaCurrent = "page";
}
