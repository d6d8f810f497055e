"""The words of an ingredient line that name no food. Any other word may be a food that the table lacks."""

from cookpub.foods.table import listed
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.quantities import units

_ENGLISH = """
a about above according accordingly across active actual add additional after again against alcohol all almost
along already also alternatively always am american amount an and another any anything anyway apart approx
approximate approximately are aren around as asian aside at atlantic australian authentic available average
avoid away b baby back bad bag ball bar bark base basic batch baton be beaten because been before beforehand
being belgian below best better between big bird bit bite bitter black block blonde blue bone boneless both
bottom bought bowl box bramley brand break breast bright brine british broken brown bruise bud bulk but buy by
caffeine can cannot cap capful care case cent center centre ceylon cheap check chill chinese choice choose
chop chunk chunky classic clean clear close coarse coat cob coin cold color colour come common contain
contents cook cooker cool core could count couple course cow crack creamy crisp crispy cross crosswise crumble
crunchy crush crust crusty cupful curly cut cutlet d dark day decent deep degree delicious depend dessertspoon
diagonal diameter dice did different discard dish distilled divide do does doesn dollop don done double down
dozen drain drizzle dry during dust dutch e each early easier easy edge edible eight either elbow else end
english enough entire equal equivalent especially etc european even every ex example excess extra eye f fair
fat fatty favorite favourite feel few fifth filet fillet find fine finger firm first five flake flaky flank
flat flatleaf flavor flavorless flavour flavourless flesh floret floury flower fluid follow food for four
fourth fragrant free freeze french fresh fridge from frond frozen fry full g garden garnish general generous
german get giant give glug go gold golden good got grade grain granny grass grate grease greasy great greek
green grind ground grown h had half halve halves hand handfull hard has hass have heat heavy heirloom here
high himalayan hold home homemade hot hour how however hungarian husk i ideal ie if in include indian
ingredient inner inside instant instead instruction into irish is isn it italian item its itself japanese
jersey juice juicy jumbo just kalamata kashmiri keep kernel kind king known korean kosher lactose large larger
last later layer lean least leave leaves left leftover leg length lengthways lengthwise less let lid light
like likely liquid lite little live ll lobe loin long loose loosely lot low lukewarm lump m made madras main
make maldon many maris mark marzano mash matchstick mature max maximum may maybe me measure meaty
mediterranean medium medjool melt mexican middle might mild min mini minimum minute mix-in mixed moist
moisture moon more most much must my myself natural nbsp near necessary neck need neutral never new next nice
night nine no non none normal not note now number of off often ok okay old omit on once one only onto open
option optional or order ordinary organic original other otherwise our out outer outside oven over overnight
own pacific pair pale pan paper part pat peak pearl peel people per percent perfect perhaps person pick
picture piece pink pip piper pit pith place plain plant please plenty plump plus pod portion portuguese
possible pot pour pre prefer preferable preference premium prep prepare pretty prevent process proper pulp
pure purple purpose put puy q quality quantity quarter quick quite rack range rather raw re ready real really
reason recipe recommend red regular remove replace replacement require reserve rest ribbon rich right rind
ring rinse ripe roast roma room root rough round runny russet s same san save say sea season second section
see seed seedless segment semi semisweet separate serve set seven several shank shape sharp shell shop short
should shoulder shred side similar simple since single six size skin skinless slice sliver slow smaller
smallish smith smoky smooth so soak sodium soft solid some something sometimes sort sour spanish spare spear
special spicy splash split spoon spoonful sprig sprinkle square squeeze squirt stale standard starchy stem
stemless step stiff still stir stone store straight strand streaky strong style sub substitute such suitable
summer supermarket sure sweet swiss t table tail take tall tart taste tasty temp temperature ten tender
tenderloin tepid thai than that the their them then there these they thick thicker thickness thigh thin thing
thinner third this those though three through throw thumb time tiny tip to together too top torn total touch
tough traditional trim try tube turkish twelve twice twig twist two type under unless unripe until up upon us
use used using usual variety various ve version very vidalia vietnamese vine virgin volume want warm was wash
waxy way we wedge weigh weight well were wet what whatever when where which whichever while white whole wide
width wild will wing winter wish with within without won work worth would x yellow yet yield you young your
yukon zero zest
"""

_CZECH = """
a aby ale alespoň alkoholu anebo ani ap apod asi aspoň atd až bez bio buď bude budeme budete bulva bulvy by
byl byla bylo byly být ca část části částí cca celkem čem chcete chuť chuti či čím co což čtvrt čtvrtka
čtvrtky čtyři dá dál dám dáme dát dávám dávka dávku dávky den dle dní dny do dobře dohladka doma dost druh
druhu druhy dužina dužinou dužiny dva dvě dvou event extra filátka filet filety frac hl hlavně hmotnost ho
hoblin hobliny hod hodin hodina hodinu hodiny hodně hřbet hrubě hvězdička hvězdičky i ideálně já jader jádra
jak jako je jeden jedna jedné jedno jednoho jednu jemně jen jenom ještě jestli jich jinak již jsem jsme jsou k
kapkou kde kdo když ke klidně kofeinu koleček kolečka kolečko kolem kolik konzervě kořen kořene kořeny kosti
kostí kostiček kostičky kousek kousíčky kousku kousků kousky krabička krabičky krk krystal kuliček kůra kůrky
kůrou kůru kůry kůže kůží lák laktózy láku lednice ledničky lehce lépe libosti lupínků lupínky lusk lusku
lusky lze má málo mám máme máte max maximálně méně měsíčky mezi mi min minimálně minut minuty místo mít
množství moc mohou možná možno možnosti mrazáku může můžeme můžete na nad nadrobno nahrubo najemno nakonec
nálev nálevu naměkko např například napůl naslepo nať natě natenko nati natvrdo navíc navrch nbsp ne nebo nech
necháme nechat něco nejlépe několik nemáte nemusí není než noc nože nožem nudličky o obalení obalu obsah od
oka opravdu osob osoba osobu osoby ozdoba ozdobu pak pár pecek pecky pět plátek plec plechovce plecko po pod
podél podle pokud pol polovina polovinu poloviny popř popřípadě porce porci porcí postačí posypání poté
potřeba potřeby použijeme použít používám před předem přes při přibližně příp případně pro prostě proto prsa
prsíčka prsou průměru půl půlka půlku půlky pův raději recept receptu ruce ručně růžičky s se sebe semena
semínek šest si sklenici skořápek skořápky slupce slupka slupkou slupku slupky špalíčky špetku špička špičku
spíš spíše stačí šťáva šťávou šťávu šťávy stehna stehno stonky středně stroužků struhadle ta tabulek tabulka
tabulky tak také taky tam té tedy ten teplota teplotě teploty tím tj to toho tolik třeba třetina tři trocha
trochu troška trošku tučnosti tuku tvaru typ typu tzn u úplně už v váha váhy včetně ve velikost velikosti
velmi víc více vidličkou viz vlastně volba volitelně však vše všechno vždy z za zahrádky záleží zase zbytek
zcela ze že žebra zhruba zrn zrnek zrnka
"""
# With any ending of an adjective.
_CZECH_ADJECTIVES = """
anglick babiččin bezlaktózov běžn bíl čajov cel celozrnn čern čerstv červen česk čínsk čist dalš dětsk dlouh
dlouhozrnn dobr domác drobn drůbež druh farmářsk francouzsk himálajsk hladk hněd hork hořk hotov hrub
hrubozrnn hust indick instantn italsk jak japonsk jarn jasmínov jedl jemn jin kamenn kávov každ klasick koz
krátk kravsk křupav krystalov kter kuchyňsk kulatozrnn kvalitn kvasn kysel ledov lehk lesn letn libov libovoln
lihov listov maďarsk mal masit měkk mlad mlet modr mořsk moučkov nějak nejlepš nemasit nízkotučn nov nutn
oblíben obyčejn oranžov ostr ovč ovocn páliv panensk pevn pikantn pln plnotučn podobn pokojov polévkov
polohrub polotučn pořádn potravinářsk prav předn přírodn řeck řídk rozemlet rozpustn různ salátov sam siln
slab sladk slan španělsk star šťavnat stejn stoln středn studen such světl sypan syrov tekut tenk tepl thajsk
tlust tmav třtinov trvanliv tučn tuh tvrd varn velk vhodn vlastn vlažn voliteln vrchovat vrouc všechn zadn
zahradn zbyl zelen zimn žlut změkl zral
"""

_CHINESE = """
个克约可根量用的数一片人份选为瓣切小碎大以块颗味不斤半两匙或据口加放升调毫多如粒于头即整只有辣段果替中制
每吃代度喜要择是能就好最食干罐没磨条欢锅包上比重需成长去熟准备装三等分在例入取般时了到过其减无这拍者共青
追佳白和程使鲜也推荐想张把泡瓶更都叶所情后少合至棵按冷冻买看细单增原丝厘会点总碗厚若些向五市骨太红下各蒸
他对方普通品袋色行打之二体添作实适受炒况新略四朵而浸配计概剁极足照算得超指应低质具籽间散末部积酌建议焯烤
状支偏清淡盒际盖材全煮拳依高定风年完饰同东场发北黑您电几女生平购直圈拇考虑较便将融化搅拌牌烘天绿开腥南来
肥瘦注额外则勾芡嫩微带火省法从扎桶热次手内宽己容变动请顿决保证当本烹壳又名抹硬咸提前与甜里论搭怕另价够满
屑非理种台架径换粗铁勺子基饮降碟凉浓缩尝试那步均匀限焙店售优易工差透撮液让老习惯短熬结男正宗回刀俗称尖收
预活挑力腿位酸节枝主香深净薄酿造盛始很枚搓粘稠视餐商说明随撒式刚乘倍剩余但滴版软示类再别隔特记求仅出被掰
层产仁丁住表意做左右六七八九十百千温常室泥蓉茸沫洗削及腌煎炸脂纯野它我你因此还已经毛尾束捆听杯盆盘斟必须
辅紫黄淋涂蘸焖炖爆供料自混缝管公花蔬速光欠靠错觉浮裹效儿
"""

# These are plain only beside a food: "beetroot powder", but not "cooking powder".
FORMS = frozenset(
    listed("powder extract essence puree concentrate prasek prasku extrakt esence pyre 粉 汁 皮")
)
# Straight after a food, these may make a product of it: lemon squares, makové kostky.
SHAPES = frozenset(listed("tart crumble bars squares twists balls tenders shells kostky kolecka kulicky"))
_PLAIN = frozenset(
    (
        *listed(_ENGLISH),
        *(word + "s" for word in listed(_ENGLISH) if len(word) > 2),
        *listed(fold(_CZECH)),
        *_CHINESE,
        *units.CODES,
        *units.MODIFIERS,
    )
)
_ADJECTIVES = frozenset(listed(fold(_CZECH_ADJECTIVES)))
_ENDING = pattern(r"(?:[ae]js|s)?(?:[aeiy]|ou|[ei]ho|[ei]mu?|[iy]ch|[iy]mi?)$")
# Participles, verbal nouns, comparatives, infinitives and "we" forms; then English participles and adverbs.
_BY_SHAPE = pattern(
    r"..(?:[aáeě]n|[uiye]t|[aěe]l)(?:ý|á|ého|ých|ými?|ému?)$|..(?:[aáeě]n|[uiy]t)(?:é|ou|í|ím)$|..tí$|.ší(?:ho|ch|m)?$"
    r"|^(?:na|roz|u|vy|po|pro|pře|při|o|s|z|do)..+(?:[aeěií]t|out|[aáeí]me|[aáeě]jte|[aáeí]te)$"
    r"|..(?:ovan|[sšzžcčř]en|ájen|ajen|ouhan|ekan|oupan)(?:[aey]|ou|eho|ych|i)$|[a-z]{3}(?:ed|ing|ly)$"
)
# Shaped like those, but these tell of something added, or are foods.
_ADDED = pattern(
    r"(?:bread|batter|crumb|crust|stuff|fill|marinat|glaz|flavou?r|season|coat|malt|devill?|frost|dress|spic)"
    r"(?:ed|ing)$|(?:topp|ic|pudd|dumpl|sweeten|thicken|leaven|fix)ing$|.*(?:seed|weed|elly|olly|lilly)$"
    r"|(?:obal[oe]|plnen|nadivan|marinov|ochuc|zapecen|zapekan|koreni?|zdobeni|peceni?e$|omacn)"
)


def is_listed(folded: str) -> bool:
    return folded in _PLAIN or _ENDING.sub("", folded) in _ADJECTIVES


def is_plain(word: str, folded: str) -> bool:
    return is_listed(folded) or bool(_BY_SHAPE.search(word) and not _ADDED.match(folded))
