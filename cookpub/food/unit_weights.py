"""What a can, a slice or a handful of each food usually weighs. All are model estimates, in grams."""

from functools import cache

from cookpub.food.table import Food

# unit: then a weight and the foods or kinds that have it. * is every other food, known or not.
_TABLE = """
pcs: 0.3 spice|0.05 black-pepper white-pepper sichuan-pepper saffron|0.2 bay-leaf|3 cinnamon nutmeg vanilla|\
1 herb|1.5 nut|4 walnuts|10 chestnuts|0.1 seed goji|8 dried-fruit|0.5 raisins|3 dried-mushroom wood-ear|\
15 ginger snow-fungus|20 lemongrass mushroom green-garlic garlic-scapes|100 horseradish|3 nori|\
45 lemon-juice|30 lime-juice|80 orange-juice|4 lemon-zest|8 orange-zest|4 rock-sugar sugar|20 ice|\
4 raspberry blackberry berries|5 grapes|1.5 blueberry|6 pod|50 rhubarb|1200 pumpkin|1000 melon|\
4000 watermelon|200 tuber|50 taro|300 dragon-fruit|250 root-vegetables|10 pickle|3 sun-dried-tomato|0.3 capers|\
1500 chicken rabbit|2200 duck|4500 goose turkey|150 poultry pork beef other-meat|450 pork-tenderloin|\
60 pork-ribs|900 pork-knuckle|100 offal|35 chicken-feet|20 ham|170 fish|1500 carp|300 mackerel|4 anchovy|\
25 sardines seafood|150 squid|250 crab|600 lobster|60 oysters|300 tofu|50 pressed-tofu|30 tofu-skin|\
40 bread|20 pasta jiaozi|80 instant-noodles noodles|50 glass-noodles rice-noodles|10 biscuits|\
6 sponge-fingers|600 bread-dumpling|42 yeast|7 dried-yeast|10 fermented-tofu|2 tea|\
400 pizza-dough|250 shortcrust|20 curry-roux|100 egg-tofu|15 tangyuan|100 potato-dumpling|70 fruit-dumpling
pack: 430 cake-mix pancake-mix stuffing-mix potato-dough-mix|250 shortcrust filo|400 pizza-dough yeast-dough|\
370 evaporated-milk|200 marzipan|100 dark-chocolate milk-chocolate white-chocolate|10 baking|42 yeast|7 dried-yeast|37 custard-powder|8 vanilla-sugar vanilla|400 puff-pastry|20 spice|\
25 herb|2 tea|10 stock-cube|250 solid-fat fresh-cheese|125 mozzarella|200 cheese feta cream-cheese cream|\
150 yogurt|500 kefir buttermilk|1000 milk soy-milk flour sugar|397 condensed-milk|400 coconut-milk|\
400 canned-tomatoes|140 tomato-paste|340 jam plum-butter|100 chocolate|130 biscuits|200 sponge-fingers|\
450 pasta|85 instant-noodles|100 glass-noodles|500 rice pulse porridge whole-grain dumpling sauerkraut|\
350 tofu|200 tempeh|100 nut seed dried-fruit|150 cured-meat|500 poultry pork beef other-meat bread|\
250 fish seafood mushroom fruit fruiting|125 tuna sardines|150 leafy enoki|350 pod mixed-vegetables|320 tortilla
can: 400 *|370 evaporated-milk|300 cream-soup|140 tomato-paste|160 tuna|120 sardines fish seafood|50 anchovy|340 sweetcorn luncheon-meat|\
397 condensed-milk|330 drink water|500 beer|120 chilli|280 poultry|200 olives mushroom bamboo-shoots
jar: 340 *|680 gherkin sauerkraut|190 pesto curry-paste|100 capers anchovy|250 water drink alcohol milk
bottle: 500 *|750 alcohol|500 beer|1000 milk oil|300 condiment
tub: 200 *|150 yogurt|250 fresh-cheese fruit mushroom fruiting solid-fat|1000 milk stock|500 ice-cream
slice: 20 *|35 bread dumpling|28 white-bread|25 bacon|15 ham|8 salami|120 pork beef poultry other-meat fish|\
20 pork-belly|3 aromatic|12 onion|8 citrus-seasoning root fruiting|20 tomato|60 pineapple|200 watermelon melon|\
0.3 herb|1 spice|2 gelatine|3 seaweed|20 leafy cabbage|10 biscuits solid-fat|40 tofu|275 puff-pastry
bunch: 150 *|40 herb|100 spring-onion|250 leafy|400 root stem cabbage|400 grapes|100 pasta|10 spice
handful: 35 *|10 herb spice|25 leafy|15 dried-mushroom aromatic|70 fruit fruiting pod|45 rice pulse
sprig: 2 *|10 aromatic
clove: 4 *|0.1 spice|15 shallot|10 fruit
head: 300 *|40 garlic
stalk: 40 *|15 aromatic|2 herb|150 broccoli leek|16 asparagus
stick: 113 solid-fat|3 spice vanilla|40 celery|20 aromatic|150 lotus-root|70 root|25 cheese fresh-cheese
leaf: 0.5 *|0.2 bay-leaf|10 leafy|40 cabbage|2 gelatine|20 pasta
sheet: 250 puff-pastry|2 gelatine|3 seaweed|20 pasta|30 dry-soy|15 biscuits|120 pork beef poultry
cube: 10 *|42 yeast|250 solid-fat quark|4 sweet|20 ice|200 tofu
strip: 10 *|25 bacon|1 citrus-seasoning|30 poultry pork beef
loaf: 500 *|900 rye-bread
knob: 15 *
ear: 100 *
cm: 5 *|1 spice
inch: 12 *|2 spice
"""
MILLILITRES = {"glass": 200, "bowl": 300, "shot": 40, "ladle": 120, "scoop": 65, "drop": 0.05, "dash": 0.6}
# Grams in a millilitre, for a food that has no density of its own.
_DENSITIES = """0.25 sponge-cake|0.45 biscuits sandwich-biscuits gingerbread wafers|0.42 parmesan|\
0.15 leafy herb seaweed|0.35 mushroom cabbage dry-soy tea|0.2 bread|0.45 spice cheese pasta porridge|\
0.55 flour nut seed root fruiting pod stem aromatic|0.65 fruit dried-fruit tuber pickle baking dumpling|\
0.6 poultry cured-meat|0.7 pork beef other-meat offal fish seafood sweet other|0.8 rice whole-grain pulse|\
0.92 oil solid-fat|1.1 condiment|1 *"""


def _weights(row: str) -> dict[str, float]:
    cells = (cell.split() for cell in row.split("|"))
    return {key: float(grams) for grams, *keys in cells for key in keys}


@cache
def all_weights() -> dict[str, dict[str, float]]:
    rows = (row.split(": ") for row in _TABLE.strip().splitlines())
    return {unit: _weights(row) for unit, row in rows} | {"ml": _weights(_DENSITIES)}


def usual_grams(unit: str, food: Food | None) -> float | None:
    weights = all_weights().get(unit, {})
    for key in (food.id, food.parent, food.kind) if food else ():
        if key in weights:
            return weights[key]
    return weights.get("*")
