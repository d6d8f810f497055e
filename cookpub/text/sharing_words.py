"""The Czech, English and Chinese words by which an export tells what may leave.

Spaces part the words of a list. `_` joins the words of a phrase, and `*` stands for any ending.
A word also counts when it is typed without its accents.
"""

# Private entries.

# As a field's name with anything but a clear no, as a field's value, as a tag, or as an imported folder.
PRIVATE = """private draft drafts unpublished confidential do_not_publish do_not_share soukromé soukromý
soukromá soukromě neveřejné neveřejný neveřejná důvěrné nepublikovat nezveřejňovat nesdílet 私密 私人 私有
草稿 不公开"""
# These have other senses too. They count as a field's name with a clear yes, as a tag, or as a status.
HIDDEN = """hidden hide dg_hide unlisted headless secret is_private is_draft koncept koncepty tajné tajný
tajná skryté skrytý skrytá skrýt 隐藏 保密"""
STATUS_KEYS = "status state visibility access privacy stav viditelnost přístup 状态 可见性"
# As a field's name with a clear no.
PUBLIC = """publish published dg_publish share shared public is_public is_published visible veřejné
veřejný veřejná publikovat publikováno zveřejnit sdílet 公开 发布"""
YES = "true yes ano on 1 y x pravda 是"
NO = "false no ne off 0 n nepravda never 否"

# Money.

SIGNS = "$€£¥￥₩₹₽¢＄"
# These may stand before the figure as well as after it.
CODES = "kč czk eur usd gbp pln zł rmb cny jpy chf huf twd ntd hkd cad aud nok dkk inr"
CURRENCIES = """korun koruna koruny korunu korunou korunách korunami kaček kačky euro euros eura eurech
dolar dolary dolarů dolaru dolarech dollar dollars buck bucks quid cents centů centy zloty zlotý zlotých
yuan yuans yuanů juan juanů juany jüan jüanů jüany kuai yen jenů forint forints forintů forinty rupees
rupií crowns"""
# In other letters these are feet, seconds and the like.
CASED_CURRENCIES = "Ft SEK NT kr zl"
HAN_CURRENCIES = "元 美元 欧元 日元 港元 块钱 塊錢 人民币 円 克朗 美金 台币 港币"
HAN_NOT_MONEY = "元素 元宵 元贝 元宝 元旦 元气"

# After one of these a bare figure is money.
PRICE = """cena ceny cenu cenou ceně price prices priced cost costs paid pay spent bargain discount msrp
ppg zaplac* zaplat* platil* utra* útrata částka sleva slevě slevou zlevn* zdraž* poštovné shipping postage
stál stála stálo stály stojí kolik_stál* za_kolik za_gram za_kus za_kilo per_gram how_much 价格 價格 价钱
售价 单价 原价 现价 总价 价位 花了 花费 运费 金额 付了 多少钱 入手价 到手价"""
# After one of these, a figure is money if `FOR` leads to it.
BUYING = """koup* dokoup* zakoup* nakoup* kupuj* poříd* poříz* prodá* prodal* objedn* sehn* vzal* dal dala
dali vyšel vyšla vyšlo vyjde bought buy purchased ordered sell sells sold got picked snagged chtěl*
goes_for 买"""
FOR = "for za"
COMES_TO = "vyšel_na vyšla_na vyšlo_na vyjde_na mě_na nás_na came_to"
# This one says by itself that a price follows.
SURELY_FOR = "za"
# After a figure.
PAID = "shipped delivered apiece incl s_poštovným s_dopravou i_s_poštou včetně_* 包邮"
# In a field's name or a column's heading, when no measure is named with it.
TOTAL = "celkem celkově součet total subtotal sum 合计 总计"
# "Cena/výkon" is a rating.
VALUE_FOR_MONEY = "výkon* kvalit* value performance quality ratio rating score 性价比"
# After "stojí", these make it "is worth".
WORTH = "za_to za_pokus za_zkoušku"
RECEIPTS = "účtenk* faktur* paragon* objednávk* receipt* invoice* 发票 收据 小票 订单"

SMALL_NUMERALS = """jeden dva dvě tři čtyři pět šest sedm osm devět deset jedenáct dvanáct třináct čtrnáct
patnáct šestnáct sedmnáct osmnáct devatenáct stě sta set one two three four five six seven eight nine ten
eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen půl"""
# These can be a sum with no currency beside them.
ROUND_NUMERALS = """dvacet třicet čtyřicet padesát šedesát sedmdesát osmdesát devadesát sto dvěstě dvě_stě
třista tři_sta čtyřista čtyři_sta pětset pět_set šest_set sedm_set osm_set devět_set patnáct_set tisíc
tisíce stovka stovku stovky stovek dvacku padesátku pade dvoukilo pětikilo pětistovku tisícovku tisícovky
twenty thirty forty fifty sixty seventy eighty ninety hundred thousand"""
HAN_NUMERALS, HAN_ROUND_NUMERALS = "一二两三四五六七八九十", "百千万"

# What is not money.

UNITS = """g kg mg dg dkg dag gr gram* kilo kila kilogram* l ml dl cl cc litr* liter* oz ounce* lb lbs
pound* m cm mm km metr* meter* mnm masl ft feet s sec* sek* vteřin* min* h hod* hour* hr hrs den dn* day*
týd* week* měsíc* month* rok* let* year* yr yrs stup* deg* c f x krát times ks kus* pcs piece* koláč*
cake* balen* sáč* porc* serving* nálev* steep* infusion* hvězd* star stars bod* point* kcal kj cal calor*
kalori* w watt* ppm rpm procent* percent st nd rd th % ° º ˚ ℃ ℉ × ★ 克 斤 两 个 片 分 秒 天 年 月 日 份
泡 小时 毫 升 袋 包 饼 度 米 瓦 卡 大卡 千卡 千克 公"""
# What a price is given for.
PIECES, WEIGHTS = "kus ks koláč balení pytlík sáček cake piece bag 饼", "g gram* kg kilo oz lb 克 斤"
# After one of these, or under it as a field's name or a heading, a bare figure is a fact about the food.
MEASURES = """temp* teplot* °c °f oven troub* bake* baking roast* preheat* heat* fry* broil* grill* boil*
cook* peč* péct péci upeč* zapeč* rozpál* předehř* rozehř* vař* smaž* brew* steep* infus* rinse* nálev*
louh* vylouh* oplach* proplach* zalij* zalit* zalév* slij* slít water vod* liquid* volume objem* gaiwan*
konvi* pot teapot vessel leaf dose dávk* weigh* váh* váží hmotnost* ml amount množství quantity size left
zbývá remaining altitude elevation nadmořsk* výšk* mnm masl time* čas* doba duration minut* min sec*
increment serv* porc* yield* year* rok* ročník* vintage harvest* sklizeň sběr* age aged stáří rating*
rated score* point* bod* hodnoc* dávám skóre flavor* flavour* aroma taste chuť* vůně body sweet* sladk*
bitter* hořk* astring* oxid* pražení humidity vlhkost hydrat* caffeine kofein* tds ph ratio poměr* nutri*
calor* kalori* kcal kj energ* protein* bílkov* fat tuk* carb* sachar* sugar* cukr* fiber fibre vlákn*
sodium salt sůl flour mouk* batch šarž* recipe receptur* blend typ type grade číslo page pages stran* isbn
ean grown grows roste pěstov* nad_mořem internal 温 水 海拔 重量 投茶 年份 时间 评分 烤 预热 批次 唛号
热量 坐杯 出汤 浸泡"""
# These say so only as a field's name or a heading.
MEASURE_UNITS = "g kg gram* m s no 克"
# Right before a page, an item's number or an old year.
NUMBERED = "no. č. p. str. since"
# Before a figure that could be a temperature.
AT = "at to around about na při kolem okolo cca"
# Words that may lead to a figure or follow it, and count nothing.
FILLERS = """za z ze na od do až a i ale nebo v ve u s k je byl byla bylo jsem jsme mě mne mi nás ho ji
něj ni něho ně to asi cca kolem okolo jen pouhých zhruba přes tehdy teď nyní dnes celkem včetně bez plus
per for from and or but at in of on is was were it me us about around approx only just over under now then
total each an the with online 约 是 为 大概"""
# Fields whose figures are a name or a measure, though the same word in a sentence says nothing.
FACT_KEYS = """title name název tags category categories cuisine origin alias aliases slug cultivar
kultivar odrůda vendor shop seller prodejce obchod dodavatel factory továrna date datum day den added
purchased first list přírůstek přidávat nádoba teaware příprava stars hvězdy 名称 标签"""
# In `{title: Cena, text: 518}`, the field that says what the others are.
LABEL_KEYS = "title name label key název jméno popisek"

# The household.

# Before a number or a handle in a note. Anywhere in a field's name, they keep that field at home.
CONTACTS = """tel telefon* phone telephone mobil mobile fax whatsapp wechat telegram qq email e_mail mail
kontakt contact účet účtu č_ú account iban variabilní_symbol objednávk* obj order faktur* invoice tracking
zásilk* 电话 手机 微信 邮箱 账号 帐号 卡号 支付宝 订单 单号"""
# Before a handle.
MESSENGERS = "wechat weixin telegram whatsapp skype 微信"
ADDRESSES = "adresa adresu address bydliště 地址"
# Anywhere in a field's name.
HOUSEHOLD_KEYS = """psč zip postcode účtenk* receipt* payment platba customer zákazník given_to gave_to
gift_for gift_from gifted_* lent_to sold_to shared_with cooked_for guests hosté komu pro_koho darováno
dárek_* půjčeno allergy allergies alergie medical password heslo private soukrom* 送给 密码"""
AT_SIGN, DOT = "at zavináč", "dot tečka"
# What a profile may call a person, beside a name or in place of one.
KIN = """máma maminka mamka táta tatínek taťka děda dědeček babička babi teta strýc strejda syn dcera
bratr sestra manžel manželka tchán tchyně paní pan malý malá mum mom dad grandma grandpa aunt uncle son
daughter brother sister wife husband mr mrs little"""
NOBODY = "já my mě všichni a i me myself we us all everyone and 我 我们"
# In lower case, these forms of a name are words.
NAMES_THAT_ARE_WORDS = """tomu tomem dana dane dany danu danou kuba kuby kubu kubou mila mile milou vera
very hana hany lena sona marie mary mark marks will bill rose grace hope jack frank pat dean lily holly
honey"""
