// A file with several entries. The pages' own scripts expect one, so all but the chosen one are taken out.
// Without scripts, as in a chat's preview, they all stay, one below another.
{
  const entries = [...document.querySelectorAll("[data-bound]")];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const named = (id) => byId.get(id);
  const remembered = (id) => {
    try {
      return id ? sessionStorage.setItem(location.pathname, id) : sessionStorage.getItem(location.pathname);
    } catch {
      return null;
    }
  };
  // A link to a heading or a footnote puts its own name in the address.
  const chosen = named(location.hash.slice(1)) ?? named(remembered()) ?? entries[0];
  remembered(chosen.id);
  // Back must find this entry's name in the address, or it would show the last one opened.
  if (!location.hash) history.replaceState(null, "", `#${chosen.id}`);
  for (const entry of entries) if (entry !== chosen) entry.remove();
  document.querySelector(`.bound [href="#${chosen.id}"]`).setAttribute("aria-current", "page");
  // A page remembers things under its address, and here all the entries have the same one.
  const own = chosen.id;
  for (const name of ["getItem", "setItem", "removeItem"]) {
    const plain = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...rest) {
      return plain.call(this, `${key} ${own}`, ...rest);
    };
  }
  // The list of entries stays in view.
  chosen.removeAttribute("id");
  const waiting = document.querySelectorAll("script[data-waiting]");
  for (const number of JSON.parse(chosen.dataset.bound)) {
    document.body.append(Object.assign(document.createElement("script"), { text: waiting[number].text }));
  }
  addEventListener("hashchange", () => {
    if (!named(location.hash.slice(1)) || location.hash === `#${own}`) return;
    // One recipe's scale is not the next one's.
    if (location.search) location.replace(location.pathname + location.hash);
    else location.reload();
  });
}
