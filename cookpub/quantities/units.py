"""The words for units in Czech, English and Chinese, and the form that each takes after a number."""

from fractions import Fraction

from cookpub.language.declension import Case, Noun, adjective_for
from cookpub.language.folding import fold

# code: words that never change | English singular/plural | Czech for 1/2-4/5 and more/a part | Chinese
_TABLE = """
g: g gr gm gms|gram/grams gramme/grammes|gram/gramy/gramů/gramu|克 公克
dkg: dkg dag deka||dekagram/dekagramy/dekagramů/dekagramu|
kg: kg kgs|kilogram/kilograms kilo/kilos|kilogram/kilogramy/kilogramů/kilogramu kilo/kila/kil/kila|千克 公斤
mg: mg|milligram/milligrams|miligram/miligramy/miligramů/miligramu|毫克
ml: ml mls cc|milliliter/milliliters millilitre/millilitres|mililitr/mililitry/mililitrů/mililitru|毫升
cl: cl|centiliter/centiliters centilitre/centilitres||
dl: dl dcl deci|deciliter/deciliters decilitre/decilitres|decilitr/decilitry/decilitrů/decilitru|
l: l lt ltr|liter/liters litre/litres|litr/litry/litrů/litru|升 公升
tsp: tsp tsps tspn ts t čl kl lž lžič|teaspoon/teaspoons teaspoonful/teaspoonfuls|\
lžička/lžičky/lžiček/lžičky|茶匙 小勺 小匙
tbsp: tbsp tbsps tbs tbl tbls tblsp tb pl|tablespoon/tablespoons tablespoonful/tablespoonfuls \
spoon/spoons spoonful/spoonfuls|\
lžíce/lžíce/lžic/lžíce|汤匙 大勺 大匙 汤勺 勺 匙
cup: c hr hrn|cup/cups mug/mugs|\
hrnek/hrnky/hrnků/hrnku hrneček/hrnečky/hrnečků/hrnečku šálek/šálky/šálků/šálku \
hrníček/hrníčky/hrníčků/hrníčku|杯
oz: oz ozs|ounce/ounces||盎司
lb: lb lbs|pound/pounds||磅
floz: floz|||
pint: pt|pint/pints||
quart: qt qts|quart/quarts||
gallon: gal|gallon/gallons||
jin: |||斤
liang: |||两
pcs: ks pcs pc x ×|piece/pieces|kus/kusy/kusů/kusu kulička/kuličky/kuliček/kuličky|\
个 只 颗 枚 根 条 块 粒 张 支 朵 棵 尾 卷 瓶盖
pinch: šp|pinch/pinches|špetka/špetky/špetek/špetky|撮
clove: str strž|clove/cloves|stroužek/stroužky/stroužků/stroužku|瓣
slice: |slice/slices rasher/rashers|plátek/plátky/plátků/plátku krajíc/krajíce/krajíců/krajíce|片
bunch: sv|bunch/bunches|svazek/svazky/svazků/svazku|把 束 捆 扎
can: konz plech|can/cans tin/tins|plechovka/plechovky/plechovek/plechovky \
konzerva/konzervy/konzerv/konzervy|罐 听
pack: bal balení pkg pkgs pkt pk|\
pack/packs package/packages packet/packets sachet/sachets envelope/envelopes \
box/boxes bag/bags|balíček/balíčky/balíčků/balíčku sáček/sáčky/sáčků/sáčku \
krabice/krabice/krabic/krabice \
krabička/krabičky/krabiček/krabičky|包 袋 盒
jar: |jar/jars|sklenice/sklenice/sklenic/sklenice|
bottle: |bottle/bottles|láhev/láhve/láhví/láhve lahev/lahve/lahví/lahve|瓶
tub: |tub/tubs carton/cartons punnet/punnets container/containers|kelímek/kelímky/kelímků/kelímku \
vanička/vaničky/vaniček/vaničky|
glass: |glass/glasses|sklenička/skleničky/skleniček/skleničky|
bowl: |bowl/bowls|miska/misky/misek/misky|碗
shot: |shot/shots|panák/panáky/panáků/panáku|
handful: |handful/handfuls|hrst/hrsti/hrstí/hrsti hrstka/hrstky/hrstek/hrstky|
sprig: |sprig/sprigs|snítka/snítky/snítek/snítky větvička/větvičky/větviček/větvičky|
head: |head/heads bulb/bulbs|hlávka/hlávky/hlávek/hlávky palička/paličky/paliček/paličky \
palice/palice/palic/palice|头
stalk: |stalk/stalks rib/ribs|řapík/řapíky/řapíků/řapíku stonek/stonky/stonků/stonku|
stick: |stick/sticks||段 节
leaf: |leaf/leaves|list/listy/listů/listu lístek/lístky/lístků/lístku|
sheet: |sheet/sheets|plát/pláty/plátů/plátu|
cube: |cube/cubes|kostka/kostky/kostek/kostky|
drop: |drop/drops|kapka/kapky/kapek/kapky|滴
strip: |strip/strips|proužek/proužky/proužků/proužku|
loaf: |loaf/loaves|bochník/bochníky/bochníků/bochníku|
scoop: |scoop/scoops|odměrka/odměrky/odměrek/odměrky kopeček/kopečky/kopečků/kopečku|
ladle: |ladle/ladles|naběračka/naběračky/naběraček/naběračky|
knob: |knob/knobs||
ear: |ear/ears|klas/klasy/klasů/klasu|
dash: |dash/dashes||
serving: |serving/servings portion/portions|porce/porce/porcí/porce|
batch: |batch/batches recipe/recipes|dávka/dávky/dávek/dávky|
cm: cm|centimeter/centimeters centimetre/centimetres||厘米 公分
inch: |inch/inches||
"""

METRIC = frozenset({"g", "dkg", "kg", "mg", "ml", "cl", "dl", "l", "jin", "liang"})
MEASURED = METRIC | {"tsp", "tbsp", "cup", "oz", "lb", "floz", "pint", "quart", "gallon"}
SPOONS = frozenset({"tsp", "tbsp", "cup"})
CONTAINERS = frozenset({"can", "pack", "jar", "bottle", "tub"})
# English may put these after the food: "2 celery stalks".
AFTER_THE_FOOD = frozenset({"clove", "stalk", "sprig", "slice", "head"})
LENGTHS = frozenset({"cm", "inch"})

CODES: dict[str, str] = {"lžíc": "tbsp"}
CHINESE_CODES: dict[str, str] = {}
SINGULARS = {"šp", "lžící", "lžičkou", "hrnkem"}
_ENGLISH_FORMS: dict[str, list[str]] = {}
_CZECH_FORMS = {"lžíc": Noun("lžíce", "lžíce", "lžic", "lžíce")}
# Capitals tell the large spoon from the small one.
CAPITAL_CODES = {"T": "tbsp", "LŽ": "tbsp"}


def _learn(code: str, fixed: str, english: str, czech: str, chinese: str) -> None:
    CHINESE_CODES.update(dict.fromkeys(chinese.split(), code))
    for word in fixed.split():
        CODES[word] = CODES[fold(word)] = code
    for forms in (paradigm.split("/") for paradigm in english.split()):
        SINGULARS.add(forms[0])
        for word in forms:
            CODES[word], _ENGLISH_FORMS[word] = code, forms
    for paradigm in czech.split():
        for noun in (Noun(*fold(paradigm).split("/")), Noun(*paradigm.split("/"))):
            SINGULARS.update((noun.one, noun.accusative))
            for word in (*noun, noun.accusative):
                CODES[word], _CZECH_FORMS[word] = code, noun
        # "se 2 lžícemi", "ve 3 hrncích"
        for word in noun.oblique_forms():
            CODES[word], _CZECH_FORMS[word] = code, noun


for _row in _TABLE.strip().splitlines():
    _code, _, _words = _row.partition(": ")
    _learn(_code, *_words.split("|"))

_CZECH_ADJECTIVES = "polévkov čajov kávov velk mal vrchovat zarovnan rovn pln siln tenk dobr pořádn"
_ENDINGS = ("ých", "ého", "ými", "ým", "ém", "ou", "á", "é", "ý")
_ADJECTIVE_STEMS = {stem + ending: stem for stem in _CZECH_ADJECTIVES.split() for ending in _ENDINGS}
_OTHER_MODIFIERS = (
    "large small medium big heaping heaped level rounded scant generous good thick thin full packed lg sm md "
    "table tea whole lightly loosely tightly firmly gently fat long metric fl fluid us "
    "pol polév čaj káv větší menší větších menších střední středních"
)
# Words that may stand between a number and its unit.
MODIFIERS = {*_ADJECTIVE_STEMS, *map(fold, _ADJECTIVE_STEMS), *_OTHER_MODIFIERS.split()}


def unit_named(word: str) -> str | None:
    """The code for a unit as another tool stored it: "L", "个", "bottles"."""
    spelled = word.strip().rstrip(".").lower()
    return CODES.get(spelled) or CHINESE_CODES.get(spelled)


def modified_code(code: str, modifier: str) -> str:
    """The unit that "fl oz", "čajová lžíce" or "pol. lž." stands for."""
    if code == "oz" and modifier in ("fl", "fluid"):
        return "floz"
    if code in ("tsp", "tbsp"):
        return {"pol": "tbsp", "caj": "tsp", "kav": "tsp", "tea": "tsp"}.get(fold(modifier)[:3], code)
    return code


def inflect(word: str, unit_word: str, quantity: Fraction, czech: bool, case: Case = "nominative") -> str:
    """The form after a quantity of a unit's word, or of an adjective before it."""
    key, unit_key = word.lower(), unit_word.lower()
    if unit_key in _CZECH_FORMS and (czech or unit_key not in _ENGLISH_FORMS):
        noun = _CZECH_FORMS[unit_key]
        if key == unit_key:
            form = noun.after(quantity, case)
        elif key in _ADJECTIVE_STEMS:
            form = adjective_for(_ADJECTIVE_STEMS[key] + "ý", noun, quantity, case)
        elif key.endswith(("í", "ích")):
            form = adjective_for(key, noun, quantity, case)
        else:
            return word
    elif key in _ENGLISH_FORMS:
        form = _ENGLISH_FORMS[key][quantity > 1]
    else:
        return word
    return form.upper() if word.isupper() else form.capitalize() if word.istitle() else form


def case_of(unit_word: str, quantity: Fraction, otherwise: Case) -> Case:
    noun = _CZECH_FORMS.get(unit_word.lower())
    return noun.case_of(unit_word.lower(), quantity, otherwise) if noun else otherwise


def is_czech_unit(word: str) -> bool:
    key = word.lower()
    return key in ("ks", "dkg", "dcl", "pl") or (key in _CZECH_FORMS and key not in _ENGLISH_FORMS)
