"""How sums of money are written in Czech, English and Chinese notes, as pieces of patterns."""

# Not \b, to which Chinese is letters too.
WORD_START, WORD_END = "(?<![a-zá-žł])", "(?![a-zá-žł])"
SIGNS = "$€£¥￥₩₹₽¢＄"
# These may stand before the figure as well as after it.
CODES = "kč|kc|czk|eur|usd|gbp|pln|zł|rmb|cny|jpy|chf|huf|twd|ntd|hkd|cad|aud|nok|dkk|inr"
NAMES = (
    r"korun(?:a|y|u|ou|ách|ami)?|kač(?:ek|ky)|eur(?:os?|a|ech)?|doll?ar(?:s|y|ů|u|ech)?|bucks?|quid|cent(?:s|ů|y)"
    r"|zlot(?:y|ý|ých|ych)|yuans?|j[uü]an(?:ů|y|u)?|kuai|yen|jenů|forint(?:s|ů|y)?|rupees|rupií|crowns"
)
# In other letters these are feet, seconds and the like.
CASED = "Ft|SEK|kr|zl"
# 元素 is an element, 元宵 a dumpling and 元贝 a scallop. A bare 块 is a piece.
HAN_NAMES = "[美欧日港]?元(?![素宵贝宝旦气])|块钱|塊錢|人民币|円|克朗|美金"
# Whatever the four above match has one of these in it, in lower case.
CURRENCY_CUES = (
    *SIGNS,
    *CODES.split("|"),
    *"korun kač dolar dollar buck quid cents centů centy zlot yuan juan jüan kuai yen jenů forint".split(),  # noqa: SIM905
    *(" ft", " sek", " kr", " zl"),
    *("rup", "crowns", ",-", ",–", "元", "块钱", "塊錢", "人民币", "円", "克朗", "美金"),
)

FIGURE = (
    r"(?:\d{1,3}(?:(?:[ \xa0\u202f.,']|&nbsp;)\d{3}(?!\d)){1,3}+(?:[.,]\d{1,2}(?!\d))?+"
    r"|\d{1,12}+(?:[.,]\d{1,4})?+)"
)
NUMERALS = (
    "dva|dvě|tři|čtyři|pět|šest|sedm|osm|devět|deset|[a-zčřě]{2,6}náct|dvacet|třicet|čtyřicet|[a-zš]{2,5}desát"
    "|sto|stě|sta|set|tisíce?|stovky|stovek|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand"
)
# How a sum ends that is written in words, with no currency.
ROUND_SUMS = (
    rf"{WORD_START}(?:stov(?:k[auy]|ek)|sto|dvě ?stě|(?:tři|čtyři) ?sta|(?:pět|šest|sedm|osm|devět) ?set"
    rf"|pětikilo|tisíc(?:e|ovk[auy])?|hundred|thousand){WORD_END}"
    "|[一二两三四五六七八九十]{1,3}[百千万][一二三四五六七八九十百]{0,4}+"
)
ROUND_SUM_CUES = ("sto", "stě", "sta", "set", "ikilo", "tisíc", "hundred", "thousand", *"百千万")

# A word after which a bare figure is money.
LABELS = (
    r"cen(?:a|y|u|ou|ě)|price[sd]?|costs?|paid|zaplacen[oa]|(?:za)?platil[ai]?|utratil[ai]?|útrata|[čc][áa]stka"
    r"|sleva|slevě|zlevněn\w{0,2}|po[šs]tovn[ée]|shipping|postage|st[áa]l[aoy]?|stoj[íi]"
)
HAN_LABELS = "价格|價格|价钱|售价|单价|原价|现价|总价|花了|花费|运费"
# And one after which "za 230" or "for 15" is.
BUYING = r"(?:do|za|na)?koup\w{1,6}|kupuj\w{1,3}|pořízen\w?|pořídil\w?|prodáv\w{1,4}|bought|purchased|sells?"
LABEL_CUES = (
    *("cen", "price", "cost", "paid", "platil", "trat", "stka", "slev", "zlevn", "tovn", "shipping"),
    *("postage", "stál", "stal", "stoj", "koup", "kupuj", "poří", "prodáv", "bought", "purchased", "sell"),
    *("价", "價", "花了", "花费", "运费"),
)
# "Cena/výkon" is a rating.
VALUE_FOR_MONEY = r"v[ýy]kon\w?|kvalit\w|value|performance|quality|ratio|rating|score|性价比"
# What may stand between a label and its figure, or after the figure.
BETWEEN = (
    "za|z|ze|na|od|do|až|a|i|nebo|v|ve|u|s|je|byla?|bylo|jsem|jsme|mě|mne|mi|nás|ho|asi|cca|kolem|okolo|jen|zhruba"
    "|přes|tehdy|teď|nyní|dnes|celkem|včetně|bez|plus|per|for|from|to|and|or|at|in|of|is|was|were|it|me|us|about"
    "|around|approx|only|just|over|under|now|then|total|each|an|the|with|g|kg|gram|ks|kus|koláč|cake|balení"
    "|约|是|为|大概"
)
# What makes a figure something other than money.
UNITS = (
    r"[kmd]?g|dkg|gr|gram\w*|kil\w+|[mdc]?l|litr\w*|liters?|oz|ounces?|lbs?|[cm]?m|s|sec\w*|sek\w*|vteřin\w*|min\w*"
    r"|h|hod\w*|hours?|hrs?|dn\w+|den|days?|týdn\w+|weeks?|měsíc\w*|months?|rok\w*|let|years?|stup\w+|degrees?|c|f"
    r"|x|kr[áa]t|times|ks|kus\w*|pcs|pieces?|koláč\w*|cakes?|balen\w+|sáč\w+|porc\w+|servings?|nálev\w*|steeps?"
    r"|infusions?|hvězd\w+|stars?|bod\w*|points?|kcal|procent\w*|percent|st|nd|rd|th"
)
HAN_UNITS = "%°℃×★克斤两个片分秒天年月日份泡小毫升袋包饼"
