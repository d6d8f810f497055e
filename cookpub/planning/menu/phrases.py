"""What a menu says, in three languages."""

_LANGUAGES = ("en", "cs", "zh")
_PHRASES = {
    "rule": ("your rule", "vaše pravidlo", "您的规则"),
    "cooked on": ("cooked on {}", "uvařeno {}", "{}做好"),
    "frozen": ("waiting in the freezer", "čeká v mrazáku", "冷冻室里有"),
    "chilled": ("in the fridge, until {}", "v lednici, vydrží do {}", "冰箱里有，{}前吃完"),
    "again": ("also on {}, for want of others", "také {}, jiných jídel je málo", "{}也有，可选的菜不多"),
    "uses up": ("uses up: {}", "spotřebuje se: {}", "用掉快过期的：{}"),
    "big batch": ("enough for {} too", "zbude i na {}", "多做一些，{}再吃"),
    "rated": ("rated {} of 5", "hodnocení {} z 5", "评分 {}/5"),
    "quick": ("ready in {} min", "hotovo za {} min", "{} 分钟做好"),
    "slow": ("a slow dish for the weekend", "o víkendu je na to čas", "周末有时间慢慢做"),
    "shares": ("{}: one pack does for {} too", "{}: jedno balení stačí i na {}", "{}：和{}共用一份"),
    "season": ("in season: {}", "má sezónu: {}", "当季：{}"),
    "not since": ("last had on {}", "naposledy {}", "上次是{}"),
    "variety": ("for a change", "pro změnu", "换换口味"),
    "suggested side": ("as the recipe suggests", "jak radí recept", "按菜谱的建议"),
    "usual side": ("cookpub's choice", "vybral cookpub", "由 cookpub 搭配"),
    "within": ("within {} min", "do {} min", "{} 分钟以内"),
    "without": ("without {}", "vynechat: {}", "不含{}"),
    "a week": ("{}× a week", "{}× týdně", "每周 {} 次"),
    "guests": ("guests: {}", "hosté: {}", "客人：{} 位"),
    "main": ("main dish", "hlavní jídlo", "主菜"),
    "soup": ("soup", "polévka", "汤"),
    "side": ("side dish", "příloha", "配菜"),
    "dessert": ("dessert", "dezert", "甜点"),
    "salad": ("salad", "salát", "沙拉"),
    "spread": ("spread", "pomazánka", "抹酱"),
    "bread": ("bread", "pečivo", "面包"),
    "drink": ("drink", "nápoj", "饮品"),
    "basic": ("basic", "základ", "基础"),
    "out": ("Out", "Mimo domov", "外出就餐"),
    "leftovers": ("Leftovers: {}", "Zbytky: {}", "剩菜：{}"),
    "servings": ("for {}", "pro {}", "{} 人份"),
    "breakfast": ("breakfast", "snídaně", "早餐"),
    "lunch": ("lunch", "oběd", "午餐"),
    "dinner": ("dinner", "večeře", "晚餐"),
    "menu": ("Menu", "Jídelníček", "菜单"),
}


def said(key: str, language: str, *values: object) -> str:
    return _PHRASES.get(key, (key,) * 3)[_LANGUAGES.index(language)].format(*values)


def in_any_language(key: str) -> tuple[str, ...]:
    return _PHRASES[key]
