"""What people call their columns: folded, separated by commas, the surest name first."""

from cookpub.notebook.layout import RECIPE, TEA

_SHARED = {
    "title": "title, nazev, name, jmeno, titul, 名称, 名稱, 名字, 品名, 标题",
    "slug": "slug",
    "category": "category, kategorie, 类别, 類別, 分类, 种类, 类型, druh, typ, type, kind, skupina",
    "tags": "tags, tag, stitky, stitek, tagy, labels, keywords, klicova slova, 标签, 標籤, 关键词",
    "rating": "rating, hodnoceni, my rating, moje hodnoceni, stars, hvezdicky, hvezdy, score, 评分, 評分, "
    "星级",
    "notes": "notes, note, poznamky, poznamka, pozn, comments, comment, komentar, remarks, description, "
    "popis, 备注, 備註, 笔记, 说明, 描述, 简介",
    "added": "added, date added, pridano, datum pridani, 添加日期",
    "private": "private, soukrome, soukromy, 私密",
}
_TEA = {
    "title": "nazev caje, jmeno caje, tea name, 茶名, 茶叶名称, caj, tea, 茶叶, 茶, caje, teas, product, "
    "produkt, item, polozka",
    "category": "druh caje, typ caje, tea type, type of tea, 茶类, 茶類",
    "origin": "origin, puvod, 产地, 產地, 原产地, 产区, misto puvodu, oblast, region, zeme puvodu, "
    "country of origin, zeme, country",
    "vendor": "vendor, prodejce, obchod, dodavatel, shop, seller, store, supplier, eshop, e-shop, "
    "koupeno u, kde koupeno, bought from, 商家, 卖家, 店铺, 茶商, 供应商, 购买渠道",
    "year": "year, rok, rocnik, rok sklizne, rok sberu, rok vyroby, harvest year, production year, vintage, "
    "年份, 生产年份, 年",
    "season": "season, sezona, sklizen, sber, harvest, flush, 季节",
    "cultivar": "cultivar, kultivar, odruda, varietal, 品种",
    "storage": "storage, skladovani, uskladneni, 仓储, 存储",
    "price": "price, cena, cena celkem, celkova cena, nakupni cena, porizovaci cena, cena za baleni, "
    "cena baleni, total price, purchase price, price paid, cost, total cost, paid, zaplaceno, castka, 价格, "
    "價格, 总价, 价钱, 金额",
    "unit_price": "unit price, jednotkova cena, 单价, 單價",
    "currency": "currency, mena, 货币, 币种",
    "grams": "grams, gramy, gramu, gramaz, hmotnost, vaha, weight, net weight, grams bought, 重量, 克数, "
    "克重, 净含量, 净重",
    "amount": "mnozstvi, amount, quantity, qty, baleni, size, 数量, 规格",
    "weight_unit": "unit, jednotka, 单位",
    "left": "zbyva, zbytek, zustatek, left, grams left, remaining, 剩余, 余量",
    "purchased": "purchased, purchase date, date purchased, date of purchase, purchased on, bought, "
    "date bought, bought on, datum nakupu, datum koupe, koupeno, koupeno dne, zakoupeno, nakoupeno, "
    "porizeno, nakup, 购买日期, 購買日期, 购买时间, 购入日期",
    "vessel": "vessel, teaware, nadoba, 茶具",
    "leaf": "leaf, leaf amount, dose, davka, davkovani, mnozstvi caje, 投茶量",
    "water": "water, water volume, volume, voda, objem, objem vody, mnozstvi vody, 水量, 注水量",
    "temp": "temp, temperature, water temp, water temperature, brew temp, brewing temperature, teplota, "
    "teplota vody, 水温, 水溫, 温度, 冲泡温度",
    "rinse": "rinse, oplach, proplach, 洗茶, 润茶",
    "steeps": "steep time, steep times, steeping time, brew time, brewing time, infusion time, steep, time, "
    "louhovani, doba louhovani, cas louhovani, delka louhovani, cas, casy, 冲泡时间, 浸泡时间, 出汤时间, "
    "steeps, nalevy",
    "notes": "tasting notes, 品鉴笔记",
}
_RECIPE = {
    "title": "nazev receptu, nazev jidla, recipe name, recipe title, 菜名, recept, recipe, jidlo, pokrm, "
    "dish, 菜谱, 食谱, 菜品",
    "cuisine": "cuisine, kuchyne, kuchyn, 菜系",
    "course": "course, chod",
    "servings": "servings, serves, portions, porce, porci, pocet porci, pocet osob, yield, 份量, 份数, "
    "人数, 人份",
    "prep_time": "prep time, preparation time, prep, doba pripravy, cas pripravy, 准备时间",
    "cook_time": "cook time, cooking time, doba vareni, cas vareni, 烹饪时间",
    "total_time": "total time, celkovy cas, celkova doba, cas celkem, time, cas, doba, duration, minutes, "
    "minuty, minut, 总时间, 时间, 用时, 耗时",
    "source": "source, zdroj, url, link, odkaz, 来源, 出处",
    "ingredients": "ingredients, suroviny, ingredience, prisady, slozeni, 食材, 原料, 材料, 用料, 主料, "
    "配料, 辅料, 调料",
    "method": "method, postup, postup pripravy, pracovni postup, instructions, directions, steps, navod, "
    "priprava, preparation, 做法, 步骤, 制作方法",
}


def _ranked(own: dict[str, str]) -> dict[str, tuple[str, int]]:
    lists = [(field, names) for table in (_SHARED, own) for field, names in table.items()]
    pairs = [(name, field) for field, names in lists for name in names.split(", ")]
    return {name: (field, rank) for rank, (name, field) in enumerate(pairs)}


# For each type: a name's field and rank.
NAMES = {TEA: _ranked(_TEA), RECIPE: _ranked(_RECIPE)}
# Fields that a sheet of the other type would hardly have.
TELLING = {
    TEA: {"vendor", "cultivar", "grams", "purchased", "leaf", "rinse", "vessel", "year", "origin"},
    RECIPE: {"ingredients", "method", "servings", "cuisine", "course"},
}
# Header keys that mean something to cookpub, which a column may not take merely by its name.
_OF_ANY_ENTRY = (
    "type title category categories tags added private slug date layout image cover photo brews cooked "
    "rating hodnoceni stars score"
)
_OF_A_TEA = (
    "origin lots finished brewing priprava louhovani purchased currency price cena cost purchase_price "
    "grams grams_bought gramy gramu gramaz hmotnost"
)
RESERVED = {TEA: {*_OF_ANY_ENTRY.split(), *_OF_A_TEA.split()}, RECIPE: {*_OF_ANY_ENTRY.split(), "cuisine"}}
