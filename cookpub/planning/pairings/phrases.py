"""What a meal plan says, in three languages. Foods stand beside a colon, so none needs declining."""

_LANGUAGES = ("en", "cs", "zh")
_PHRASES = {
    "steam": ("steam", "uvařit v páře", "同锅蒸熟"),
    "boil": ("boil", "uvařit", "煮熟"),
    "stew": ("stew in one pot until tender", "podusit v jednom hrnci do měkka", "同锅炖熟"),
    "griddle": ("cook through in one pan", "propéct na jedné pánvi", "同锅煎熟"),
    "stir-fry": ("stir-fry until cooked through", "orestovat, až je vše propečené", "同锅炒熟"),
    "roast": ("roast in one dish", "upéct v jednom pekáči", "一起烤熟"),
    "air-fry": ("cook in the air fryer", "upéct v horkovzdušné fritéze", "空气炸锅烤熟"),
    "porridge": ("simmer into porridge", "uvařit na kaši", "煮成粥"),
    "raw": ("slice raw", "nakrájet za syrova", "生切"),
    "mix": ("stir together", "smíchat v misce", "拌匀"),
    "ready": ("serve as is", "podávat bez úprav", "直接食用"),
    "freeze": (
        "freeze when bought, thaw overnight",
        "po nákupu zamrazit, přes noc rozmrazit",
        "买回冷冻，提前解冻",
    ),
    "thaw": ("thaw overnight in the fridge", "přes noc rozmrazit v lednici", "提前冷藏解冻"),
    "soak": (
        "soak overnight, drain, boil hard for 10 minutes",
        "přes noc namočit, slít, 10 minut prudce povařit",
        "浸泡一夜，换水大火煮10分钟",
    ),
    "dress": ("drizzle over", "pokapat", "淋上"),
    "then": ("; ", "; ", "；"),
    "and": (", ", ", ", "、"),
    "colon": (": ", ": ", "："),
    "own dish": ("your own dish: {}", "vaše osvědčené jídlo: {}", "你的拿手菜：{}"),
    "variation": ("a variation on your dish: {}", "obměna vašeho jídla: {}", "拿手菜的变化：{}"),
    "due": ("uses what spoils first: {}", "spotřebuje, co se kazí nejdřív: {}", "先用掉不耐放的{}"),
    "fish": ("light protein from fish", "lehké bílkoviny z ryby", "鱼虾蛋白质易消化"),
    "beans": ("plant protein", "rostlinné bílkoviny", "补充植物蛋白"),
    "porridge value": ("grain that fills until lunch", "obiloviny zasytí až do oběda", "谷物耐饿，撑到午餐"),
    "protein and vegetables": ("protein with vegetables", "bílkoviny se zeleninou", "蛋白质配蔬菜，营养均衡"),
    "protein": ("filling protein", "syté bílkoviny", "蛋白质饱腹"),
    "dairy": ("calcium and protein", "vápník a bílkoviny", "补钙补蛋白"),
    "fibre": ("light, with fibre", "lehké jídlo s vlákninou", "清淡，有膳食纤维"),
    "plain": ("made of what is left", "z toho, co zbývá", "用现有食材"),
    "low-gi-carbs": ("slow carbohydrates", "pomalé sacharidy", "低升糖主食"),
    "heart-healthy-fats": ("unsaturated fats", "nenasycené tuky", "富含不饱和脂肪"),
    "high-protein": ("rich in protein", "hodně bílkovin", "高蛋白"),
    "soluble-fiber": ("soluble fibre", "rozpustná vláknina", "含水溶性膳食纤维"),
    "low-fat": ("lean", "málo tuku", "低脂"),
    "nothing": ("nothing is left for this meal", "na toto jídlo už nic nezbývá", "这一餐已没有食材"),
    "buy more": ("add to the shopping list", "doplnit nákupní seznam", "请补充购物清单"),
}
PREFERENCE_PHRASES = ("low-gi-carbs", "heart-healthy-fats", "high-protein", "soluble-fiber", "low-fat")


def phrase(name: str, language: str) -> str:
    return _PHRASES[name][_LANGUAGES.index(language)]
