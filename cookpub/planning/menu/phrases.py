"""What a menu says, in three languages."""

_LANGUAGES = ("en", "cs", "zh")
_PHRASES = {
    "rule": ("by your rule", "podle vašeho pravidla", "按您的规则"),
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
    "out": ("Out", "Mimo domov", "外出就餐"),
    "leftovers": ("Leftovers: {}", "Zbytky: {}", "剩菜：{}"),
    "servings": ("for {}", "pro {}", "{} 人份"),
    "breakfast": ("breakfast", "snídaně", "早餐"),
    "lunch": ("lunch", "oběd", "午餐"),
    "dinner": ("dinner", "večeře", "晚餐"),
    "menu": ("Menu", "Jídelníček", "菜单"),
}


def said(key: str, language: str, *values: object) -> str:
    return _PHRASES[key][_LANGUAGES.index(language)].format(*values)
