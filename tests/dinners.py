"""A small notebook to plan from."""

from harness import Notebook, recipe

# Slug: title, minutes and ingredients, for four.
DINNERS = {
    "gulas": ("Hovězí guláš", 150, "800 g hovězího masa", "600 g cibule", "2 lžíce sádla"),
    "kure": ("Kuře na paprice", 40, "600 g kuřecích prsou", "200 ml smetany", "300 g těstovin"),
    "rizoto": ("Zeleninové rizoto", 35, "300 g rýže", "300 g mrkve", "100 g eidamu"),
    "cocka": ("Čočka na kyselo", 40, "400 g čočky", "200 g cibule", "4 vejce"),
    "losos": ("Pečený losos", 30, "600 g lososa", "800 g brambor"),
    "rizek": ("Vepřový řízek", 40, "600 g vepřového masa", "100 g strouhanky", "800 g brambor"),
    "spagety": ("Špagety s pestem", 20, "400 g špaget", "100 g vlašských ořechů", "100 g parmazánu"),
    "fazole": ("Fazolový guláš", 45, "400 g fazolí", "200 g cibule", "400 g brambor"),
    "kruti": ("Krůtí kari", 35, "600 g krůtích prsou", "300 g rýže"),
    "tofu": ("Tofu s nudlemi", 25, "400 g tofu", "300 g rýžových nudlí"),
    "sekana": ("Sekaná", 90, "500 g mletého masa", "2 vejce", "800 g brambor"),
    "treska": ("Treska na másle", 25, "600 g tresky", "300 g kuskusu"),
}
MEATLESS = {"rizoto", "cocka", "spagety", "fazole", "tofu", "losos", "treska"}
NO_DINNERS = {
    "babovka": ("Bábovka", 60, "300 g hladké mouky", "200 g cukru", "4 vejce"),
    "dip": ("Jogurtový dip", 5, "200 g jogurtu", "1 stroužek česneku"),
    "testo": ("Těsto na pizzu", 30, "500 g hladké mouky", "20 g droždí"),
}


class Kitchen(Notebook):
    def dish(self, slug, title, minutes, *lines, servings=4, header=""):
        facts = f"servings: {servings}\n" * bool(servings) + f"time: {minutes} min\n{header}"
        self.write(f"cook/recepty/{slug}.md", f"---\ntype: recept\n{facts}---\n# {title}\n\n{recipe(*lines)}")

    def with_dinners(self, *slugs):
        for slug, about in (DINNERS | NO_DINNERS).items():
            if not slugs or slug in slugs:
                self.dish(slug, *about)
        return self

    def fill(self, *options):
        return self.json("menu", "fill", "--yes", *options)

    def week(self, *options):
        """Each meal's slug or kind, by its day of the month."""
        meals = self.json("menu", "show", *options)["meals"]
        return {int(meal["date"][-2:]): meal["slug"] or meal["kind"] for meal in meals}

    def meal(self, day):
        [meal] = self.json("menu", "show", "--start", day, "--days", "1")["meals"]
        return meal

    def rule(self, *options):
        return self.json("menu", "rule", "add", *options)
