"""What a word gives away although it is not a name in the foods table."""

import re
from functools import cache

from cookpub.foods.table import Row

# A phrase that names no food although a word of it does, a piece of equipment, and the cues for leaving out.
IDIOM, TOOL, FREE, DISH = "idiom", "tool", "free", "dish"

# The kind of phrase and its allergens: Czech; English; Chinese
_PHRASES = """
idiom: metlička na sníh|na nudle|na nudličky|na široké nudle|na tenké nudle|na hrubé nudle|mléčné sklo|\
mléčné kvašení|kyselina mléčná|kyselina vinná|ve vodní lázni|vodní lázeň|teplé místo|chladné místo|\
bez laktózy|bez cukru|bez soli|chlebová pec|rybí šupiny|ledová tříšť;cream the|cream together|cream them|\
fish out|fish them|fish it|fish slice|butter knife|bread knife|bread machine|bread maker|bread tin|\
bread pan|cheese grater|egg cup|egg timer|egg beater|pasta machine|pasta maker|pasta roller|ice cream scoop|\
ice cream maker|ice cream machine|cookie sheet|cookie cutter|cookie scoop|biscuit cutter|pastry brush|\
pastry cutter|pastry blender|pastry bag|pizza stone|pizza cutter|cake tin|cake pan|muffin tin|muffin pan|\
pie dish|pie plate|pie pan|stock pot|milk pan|wafer thin|lactose free|sugar free|fat free|salt free|\
alcohol free|oil free|egg substitute|egg replacer|milk thistle|in stock|nut milk bag|cream coloured|\
cream colored|flour sifter;鱼香|鱼眼|虾眼|蟹眼|鱼鳞状|蛋白质|高蛋白|优质蛋白|\
打蛋器|打蛋盆|打蛋头|分蛋器|蛋抽|奶白|奶香|\
奶锅|乳白|乳化|金黄|焦黄|表面|上面|下面|里面|外面|前面|后面|两面|一面|单面|双面|正面|反面|背面|侧面|切面|\
截面|平面|水面|油面|液面|台面|方面|翻面|面积|面板|擀面杖|汤匙|汤勺|调料|调味料|材料|原料|主料|辅料|配料|\
食材|无乳糖|无糖|无盐|酥脆|酥烂|油温|面包机|蛋糕模|料理|螺旋|螺纹|宝贝|开花|芝麻大|蒸鱼盘|小米粒|出红油
tool: alobal|pečicí papír|papír na pečení|párátka|špejle|provázek|potravinová fólie|fólie|košíčky|forma|\
chlebové koření;foil|tin foil|aluminum foil|aluminium foil|baking paper|parchment|parchment paper|\
greaseproof paper|cling film|plastic wrap|toothpick|cocktail stick|skewer|twine|string|cheesecloth|\
thermometer|paper towel;锡纸|油纸|烘焙纸|保鲜膜|牙签|竹签|蒸架|厨房纸|筷子|烤箱|微波炉|空气炸锅|电饭煲|\
高压锅|平底锅|砂锅|蒸锅|模具
free gluten: bezlepkový|bez lepku|schär|schär mix|schär mix b|schär mix c|schär mix it;\
gluten free|wheat free|gf|schär;无麸质|不含麸质|无麸
free milk: bezmléčný|bez mléka;dairy free|milk free|non dairy|nondairy;无奶|无乳|不含奶
free eggs: bezvaječný|bez vajec;egg free|eggless;无蛋|不含蛋
free nuts peanuts: bez ořechů;nut free;无坚果|不含坚果
free peanuts: bez arašídů;peanut free;不含花生
free soy: bez sóji;soy free|soya free;不含大豆
free milk eggs fish crustaceans molluscs: veganský|rostlinný|vegan;vegan|plant based;纯素|植物基|全素
free fish crustaceans molluscs: vegetariánský;vegetarian;素食
dish gluten eggs milk: dort|koláč|koláček|buchta|bábovka|moučník|závin|štrúdl|cukroví|korpus|roláda|zákusek|\
muffin|těstíčko|trojobal|obalovaný|řízek|smažený řízek|smažený kuřecí řízek|smažený vepřový řízek|nákyp|\
řezy|nádivka|knedlíček|kapání|drobenka|žmolenka|tiramisu|cheesecake|věneček|větrník|trubička|lívaneček|noky|\
nočky|svítek|bramborák|quiche|chlebíček|šáteček;cake|pie|pastry|tartlet|muffin|cupcake|brownie|cheesecake|\
tiramisu|quiche|batter|battered|breaded|crumbed|fritter|schnitzel|stuffing|strudel|éclair|profiterole|choux|\
trifle|pudding|streusel|sponge|madeleine|churro|calzone|empanada|popover|soufflé|pasty|scotch egg|katsu|\
kiev|crumble topping|onion rings|fried chicken;蛋糕|蛋挞|泡芙|提拉米苏|酥|派|挞|糕|面糊|蛋卷|布朗尼|炸鸡|\
鸡排|果子|糖果
dish gluten: těsto|placka|sendvič|wrap|burger|hamburger|tyčinky|kaše;dough|sandwich|wrap|burger|hamburger|\
crumbs|rolls|samosa|burrito|gravy|bao|tabbouleh|crostini|bruschetta;面团|面坯|饼|馍|三明治|汉堡|辣条|锅盔|\
疙瘩|饺
dish gluten milk: pizza;pizza|quesadilla|gratin;披萨|比萨
dish milk eggs: krém|pěna|pomazánka|omeleta|dezert;mousse|frosting|flan|brûlée|omelette|omelet|frittata|\
carbonara|dip|parfait;布丁|慕斯
dish milk: cappuccino|latte|koktejl;latte|cappuccino|milkshake|panna cotta|fondue|kulfi;拿铁
dish celery gluten: polévka;soup|chowder;汤料|汤包
dish fish soy: sushi;sushi|sashimi;寿司|刺身
"""

# A food, and what marks a word as made from it.
_ROOTS = {
    "peanuts": "arasid|burak|peanut",
    "almonds": "mandl|almond",
    "hazelnuts": "liskoo|^liskov|hazel",
    "walnuts": "walnut|^vlassk",
    "pistachios": "pistac",
    "pecans": "^pekan",
    "macadamias": "^ma[kc]adam",
    "marzipan": "marcipan",
    "nuts": "orech|oris[ek]|nuts?$",
    "sesame": "sezam|sesam",
    "mustard": "horcic|^芥",
    "celeriac": "^celer",
    "celery": "^芹",
    "soybeans": "^soj[aoi]",
    "lupin-beans": "lupin(?!k|ek)",
    "egg": "vaj[ei]c|^egg(?!p|sh)|zloutk|^bilkov(?!in)|^蛋",
    "milk": "^mle[kc]|^mli[kc]|milk(?!y)|^[奶乳酪]",
    "cream": "smetan|slehack|cream$",
    "butter": "^masl|^buttered",
    "quark": "tvaroh",
    "cheese": "^syre[ck]|cheese",
    "wheat": "psenic|^wheat|wholewheat|^wholemeal|^grahamov|^[麦面麸]",
    "wheat-gluten": "^lep(?:ek|ku)$|^gluten$",
    "wheat-flour": "^pomouc|^floured",
    "rye": "^zitn",
    "barley": "^jec[nm]",
    "oats": "^ovesn|^ovs[ae]|^oat",
    "spelt": "spald",
    "malt": "^malted",
    "bread": "^chleb|bread$",
    "candied-peel": "^脯",
    "cocoa": "^kakao",
    "beer": "^pivn",
    "wine": "^vinn",
    "fish": "^ryb(?!iz|ni[kc])|fish$|^[鲈鲫鲤鲢鳕鲑鲳鲷鲅鲶鳗鳜鲭鲟鲮鳟鲣]",
    "cod": "^tresc",
    "crayfish": "^raci",
    "shrimp": "krevet",
    "crab": "^krab(?!ic)|^crab(?!app)",
    "lobster": "^humr",
    "oysters": "ustric|^蛎",
    "clams": "^[贝蛤蚬]",
    "snails": "^snec|^螺",
    "squid": "^olihn|^鱿",
}


@cache
def phrase_rows() -> list[Row]:
    rows = (line.split(": ") for line in _PHRASES.strip().splitlines())
    return [dict(zip(("id", "cs", "en", "zh"), (id, *names.split(";")), strict=True)) for id, names in rows]


@cache
def _roots() -> re.Pattern[str]:
    return re.compile("|".join(f"({root})" for root in _ROOTS.values()))


def root_of(folded: str) -> str | None:
    """The id of the food that a word such as lískooříškový or lionfish is made from."""
    found = _roots().search(folded)
    return list(_ROOTS)[found.lastindex - 1] if found and found.lastindex else None
