"""The pages' own words, in Czech and English, and numbers and dates as each language writes them."""

from datetime import date
from decimal import Decimal

_CZECH = {
    "Kitchen notebook": "Kuchyňský sešit",
    "Tea notes": "Čajové zápisky",
    "Recipes": "Recepty",
    "Teas": "Čaje",
    "Recipe": "Recept",
    "Tea": "Čaj",
    "Search": "Hledat",
    "Nothing found.": "Nic se nenašlo.",
    "Nothing here yet.": "Zatím tu nic není.",
    "Browse": "Procházet",
    "More": "Další",
    "All entries": "Všechny zápisy",
    "Tables and SQL": "Tabulky a SQL",
    "Type": "Druh",
    "Category": "Kategorie",
    "Tags": "Štítky",
    "Origin": "Původ",
    "Cuisine": "Kuchyně",
    "Year": "Ročník",
    "Vendor": "Prodejce",
    "Season": "Sklizeň",
    "Cultivar": "Kultivar",
    "Storage": "Skladování",
    "Price": "Cena",
    "Left": "Zbývá",
    "Servings": "Porce",
    "Added": "Přidáno",
    "Brewing": "Příprava",
    "Best brew": "Nejlepší příprava",
    "Leaf": "List",
    "Water": "Voda",
    "Temperature": "Teplota",
    "Rinse": "Oplach",
    "Vessel": "Nádoba",
    "Infusion": "Nálev",
    "Infusions": "Nálevy",
    "Start": "Zalít",
    "Pause": "Pauza",
    "Resume": "Pokračovat",
    "Reset": "Od začátku",
    "Pour!": "Slít!",
    "Brews": "Deník příprav",
    "Ratings over time": "Hodnocení v čase",
    "Rating": "Hodnocení",
    "Cooked": "Uvařeno",
    "Details": "Podrobnosti",
    "Attachments": "Přílohy",
    "Keep the screen on": "Nezhasínat displej",
    "Amounts": "Množství",
    "not scaled": "nepřepočteno",
    "Shopping list": "Nákupní seznam",
    "Nothing to buy.": "Není co kupovat.",
    "Pantry": "Spíž",
    "pcs": "ks",
    "tsp": "ČL",
    "tbsp": "PL",
    "cup": "hrn.",
    "clove": "strouž.",
    "bunch": "sv.",
    "pack": "bal.",
    "can": "plech.",
    "pinch": "šp.",
    "slice": "plát.",
    "head": "hl.",
    "handful": "hrst",
    "jar": "skl.",
    "bottle": "lah.",
    "tub": "kel.",
    "cube": "kost.",
    "sprig": "snít.",
    "stalk": "řap.",
    "leaf": "list",
    "shot": "panák",
    "Author": "Autor",
    "Source": "Zdroj",
    "Notes": "Poznámky",
    "Prep time": "Příprava",
    "Cook time": "Vaření",
    "Total time": "Celkem",
    "Time": "Čas",
    "Course": "Chod",
    "estimate": "odhad",
    "main": "hlavní jídlo",
    "soup": "polévka",
    "side": "příloha",
    "salad": "salát",
    "spread": "pomazánka",
    "breakfast": "snídaně",
    "dessert": "moučník",
    "bread": "pečivo",
    "drink": "nápoj",
    "basic": "základ",
    "Allergens": "Alergeny",
    "Contains": "Obsahuje",
    "May contain": "Může obsahovat",
    "Unchecked": "Neověřeno",
    "None found.": "Žádné se nenašly.",
    "Worked out from the text. With an allergy, read the labels of what you buy.": (
        "Odvozeno z textu receptu. Při alergii čtěte etikety toho, co kupujete."
    ),
    "One serving": "Jedna porce",
    "Our estimate": "Náš odhad",
    "The recipe says": "Recept uvádí",
    "Energy": "Energie",
    "Protein": "Bílkoviny",
    "Fat": "Tuky",
    "Carbohydrate": "Sacharidy",
    "Fibre": "Vláknina",
    "Left out": "Nezapočteno",
}


def page_language(asked: str | None, of_notebook: str | None) -> str:
    """Pages are Czech or English: the one asked for, else Czech only for a Czech notebook."""
    return "cs" if (asked or of_notebook) == "cs" else "en"


class Wording:
    def __init__(self, language: str) -> None:
        self.is_czech = language == "cs"

    def __call__(self, english: str) -> str:
        return _CZECH.get(english, english) if self.is_czech else english

    def count(self, number: int) -> str:
        if not self.is_czech:
            return f"{number} {'entry' if number == 1 else 'entries'}"
        return f"{number} {'zápis' if number == 1 else 'zápisy' if 2 <= number <= 4 else 'zápisů'}"

    def number(self, value: Decimal | float, places: int = 2) -> str:
        text = f"{value:.{places}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
        return text.replace(".", ",") if self.is_czech else text

    def date(self, iso: str) -> str:
        day = date.fromisoformat(iso)
        return f"{day.day}. {day.month}. {day.year}" if self.is_czech else f"{day.day} {day:%b} {day.year}"

    def minutes(self, total: int) -> str:
        hours, minutes = divmod(total, 60)
        return " ".join([f"{hours} h"] * bool(hours) + [f"{minutes} min"] * bool(minutes or not hours))

    def duration(self, seconds: int) -> str:
        return f"{seconds} s" if seconds < 60 else f"{seconds // 60}:{seconds % 60:02}"
