"use strict";

// `told` holds the words for either outcome, and shows them.
async function copyFrom(field, told) {
  field.select();
  field.setSelectionRange(0, field.value.length);
  // Plain http has no navigator.clipboard.
  const isCopied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(() => true, () => false));
  told.textContent = isCopied ? told.dataset.copied : told.dataset.selected;
}
