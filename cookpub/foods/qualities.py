"""What an ingredient line says beside its food and amount: cooked, boneless, large, for frying."""

from functools import cache, lru_cache
from itertools import filterfalse

from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern

Qualifiers = frozenset[str]

# Words without accents. A * stands for any ending, and a _ joins two words.
_WORDS = {
    "cooked": "cooked precooked boiled steamed leftover rotisserie roast_chicken roasted_chicken pulled "
    "day_old varen* uvaren* predvaren* upecen* peceneho 熟 饭 剩",
    "cook it": "cooked_according cooked_per cooked_al cooked_to cooked_until cooked_as cooked_in once_cooked "
    "when_cooked uncooked nevaren*",
    "tin": "can cans tin tins jar jars",
    "tinned": "canned tinned jarred konzerv* plechov* steril* kompot* v_nalevu ve_vlastni v_tomate 罐头 罐装",
    "drained": "drained okapan* scezen* slite slita slitych nalozen*",
    "undrained": "undrained with_liquid with_juice with_juices with_their s_nalevem",
    "net": "drained_weight pevny_podil pevneho_podilu po_odkapani",
    "dried": "dried dry dehydrated susen* sucha suche suchy suchych sucheho 干",
    "soaked": "soaked overnight namocen* 泡发 水发 泡好",
    "fresh": "fresh cerstv* 鲜",
    "in oil": "in_oil in_olive oil_packed v_oleji",
    "sweetened": "sweetened",
    "boneless": "boneless deboned boned fillet* filet* meat cutlet* tenders strips ground minced mince "
    "bez_kosti vykosten* rizk* rizek maso masa platk* mlet* nudlick* "
    "去骨 无骨 腿肉 鸡肉 鱼肉 鱼片 鱼柳 鱼排 蟹肉 胸",
    "skinless": "skinless skin_removed bez_kuze 去皮",
    "bone": "bone_in on_bone shank shanks short_ribs back_ribs oxtail rack s_kosti na_kosti zebr* 带骨 羊排",
    "bones": "bones carcass* kosti skelet* 骨头 棒骨 筒骨",
    "whole": "whole cely cela cele celeho celou kure 整 条 鲈鱼 桂鱼 鳜鱼 鳊鱼 鲫鱼 黄鱼",
    "part": "leg legs drumstick* pieces quarters tenders ctvrtk* palick* 块 腿",
    "peeled": "peeled shelled shucked flesh cubed cubes chunks diced mashed puree* frozen kernels hearts "
    "oloupan* loupan* ocisten* duzin* mrazen* pyre 仁 去壳 果肉 粒",
    "shell": "shell_on in_shell shells head_on unpeeled neloupan* 带壳",
    "lean": "lean libov* zadni* kyta kyty 瘦",
    "light": "light lite low_fat lowfat reduced_fat polotucn* 低脂",
    "skimmed": "skim skimmed nonfat non_fat fat_free odtucnen* nizkotucn* 脱脂",
    "juice": "juice juiced stav* 汁",
    "zest": "zest zested rind kura kury kuru",
    "large": "large big jumbo lg burrito velk* vetsi* 大个 大的",
    "medium": "medium stredn*",
    "small": "small sm mala male maly malou malych maleho mensi* 小个 小的",
    "tiny": "baby mini miniature pearl boiler fingerling bite_size* new_potatoes 小土豆",
    "heaped": "heaped heaping rounded vrchovat* kopcovit*",
    "joint": "roast joint",
    "wedge": "wedge wedges mesick*",
    "slice": "slice slices rings rounds",
    "leaf": "leaf leaves",
    "floret": "florets ruzick*",
    "serving": "for_serving to_serve serve_with served_with accompani* on_side for_dipping "
    "k_podavani na_podavani k_servirovani na_servirovani priloh* podavame 佐餐 配餐",
    "trimming": "garnish* decorat* topping* sprinkl* drizzl* brush* greas* glaze glazing wash to_taste "
    "as_needed as_required liking little pinch dash splash few touch for_pan ozdob* zdobeni posyp* potreni "
    "vymaz* vysyp* omasteni pokapani dochuceni chuti troch* troska trosku kapk* kousek 装饰 点缀 少许",
    "coating": "dust* dredg* for_coating to_coat for_rolling for_kneading obal* podsyp* pomouc* na_val 裹",
    "frying": "frying to_fry searing sauteing for_cooking smazeni osmazeni opekani opeceni restovani 煎",
    "deep frying": "deep_fr* fryer fritov* 炸",
    "marinade": "marinad* marinating to_marinate nalozeni 腌料 腌制",
    "brine": "brine brining pickling_liquid lak laku poaching for_boiling for_soaking for_blanching "
    "卤水 焯水",
    "pie weights": "baking_beans pie_weights blind_bak* slepe_peceni fazoli_na fazole_na",
    "tool": "foil parchment paper toothpick* skewer* twine cheesecloth thermo* baking_dish* pan pans skillet "
    "alobal* paratk* spejl* papir* form formy formick* 工具 锡纸 牙签 保鲜膜 蒸架 碟",
}
_NONE: Qualifiers = frozenset()
_SIZES = frozenset({"large", "small", "tiny", "wedge", "slice", "floret", "part"})
# After one of these, a size is that of the cut: "1 onion, cut into small cubes".
_CUTTING = frozenset({"cut", "into", "na", "chopped", "sliced", "torn", "broken"})
# What follows these is about another amount or another food.
_ASIDE = pattern(
    r"(?=[(,p+aw])(?:[(,] ?(?:<joins.or>|not\b)"
    r"|(?:\bplus|\+|\band|\bwith) ?(?:more|extra|a |some|addit|na |nej|tro))"
)
_FAT_SHARE = pattern(r"(\d{1,2}(?:[.,]\d)?) ?%( lean)?|\b[789]\d/(\d\d?)\b")
_WORD = pattern(r"[a-z]+")


@cache
def _by_first_letters() -> dict[str, list[tuple[str, str]]]:
    index: dict[str, list[tuple[str, str]]] = {}
    for qualifier, words in _WORDS.items():
        for word in words.split():
            if word.isascii():
                index.setdefault(word.partition("_")[0][:2], []).append((word, qualifier))
    return index


@cache
def _by_first_sign() -> dict[str, list[tuple[str, str]]]:
    index: dict[str, list[tuple[str, str]]] = {}
    for qualifier, words in _WORDS.items():
        for word in filterfalse(str.isascii, words.split()):
            index.setdefault(word[0], []).append((word, qualifier))
    return index


def _meanings_of(word: str) -> tuple[tuple[str, str], ...]:
    """The qualifiers that a word makes, each with the word that must follow it, if any."""
    entries = (
        (entry.partition("_"), qualifier) for entry, qualifier in _by_first_letters().get(word[:2], ())
    )
    return tuple((qualifier, second) for (first, _, second), qualifier in entries if _fits(word, first))


_MEANINGS = Memo(_meanings_of, 50_000)


def _fits(word: str, pattern: str) -> bool:
    return word.startswith(pattern[:-1]) if pattern[-1] == "*" else word == pattern


def fat_percent(text: str) -> float | None:
    """The 33 of "smetana 33%", and the 10 of "90% lean" or "90/10"."""
    if not (share := _FAT_SHARE.search(text)):
        return None
    percent = float((share[1] or share[3]).replace(",", "."))
    return 100 - percent if share[2] else percent


@lru_cache(maxsize=1024)
def qualifiers_in(text: str) -> Qualifiers:
    folded = fold(text)
    if aside := _ASIDE.search(folded):
        folded = folded[: aside.start()]
    found, is_cut = set(), False
    words = [word for word in _WORD.findall(folded) if word != "the"]
    for place, word in enumerate(words, 1):
        is_cut = is_cut or (word in _CUTTING and place > 2)
        for qualifier, second in _MEANINGS[word]:
            follows = not second or (place < len(words) and _fits(words[place], second))
            if follows and not (is_cut and qualifier in _SIZES):
                found.add(qualifier)
    if not folded.isascii():
        for sign in _by_first_sign().keys() & set(folded):
            found.update([qualifier for word, qualifier in _by_first_sign()[sign] if word in folded])
    # "1 cup rice, cooked" is measured first and cooked afterwards.
    if ", cooked" in folded or ", boiled" in folded:
        found.add("cooked later")
    if not found:
        return _NONE
    if found & {"cook it", "cooked later"}:
        found.discard("cooked")
    if "medium" in found:
        found -= {"large", "small"}
    if "boneless" in found or "bone" in found:
        found.discard("bones")
    return frozenset(found)
