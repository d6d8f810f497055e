"use strict";

// A label's own page is for readers without scripts. With them, the index can narrow it further.
const { browsedAt } = document.querySelector(".listing").dataset;
if (browsedAt) location.replace(browsedAt);

// On a phone the entries come first, and the facets are a tap away.
const wide = matchMedia("(min-width: 56rem)");
function foldFacets() {
  for (const facets of document.querySelectorAll(".facets")) facets.open = wide.matches;
}
foldFacets();
wide.addEventListener("change", foldFacets);
