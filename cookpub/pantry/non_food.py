"""What a shop sells beside food. Dishwasher salt is no salt, and honey soap is no honey."""

from functools import lru_cache

from cookpub.text.folding import fold
from cookpub.text.patterns import pattern

_HOUSEHOLD = pattern(
    r"\b(?:toaletn|toaletak|prac(?:i|iho|ich)\b|avivaz|mydl|sampon|kondicioner|sprchov|zubni|kartac|deodorant"
    r"|antiperspirant|kapesni|ubrous(?!kov)|uter[ke]|plen(?:k|ek|y\b)|vlozk|tampon|saponat|cistic|odvapnov"
    r"|dezinfek|alobal|baterie|baterii|zarovk|holici|ustni vod|savo\b|domestos|persil\b|ariel\b|lenor\b"
    r"|pecici\w* papir|papir\w* na peceni|potravinov\w+ foli|mikroten|telov\w+ mlek"
    r"|(?:na|do) (?:nadobi|mycky|prani|pracky|odpad\w*|wc|okna|podlah\w*|vlasy|ruce|zuby|holeni|koupele)\b"
    r"|toilet|laundry|detergent|dishwash|washing[- ](?:up|powder|liquid)|fabric softener|soaps?\b|shampoo"
    r"|conditioner|shower gel|tooth(?:paste|brush)|mouthwash|tissues\b|napkins?\b(?! dump)"
    r"|wipes\b|napp(?:y|ies)|diapers?"
    r"|(?:paper|kitchen) (?:towel|roll)|bleach\b|cleaner\b"
    r"|(?:bin|trash|garbage|rubbish|freezer) (?:bag|liner)"
    r"|batteries|light ?bulb|razor(?! clam)|(?:alumini?um|tin|kitchen) foil|cling ?film|plastic wrap"
    r"|(?:baking|parchment) paper|(?:hand|shaving|face|sun) cream|bath salt)"
    r"|^jar(?:u|em)?(?:$| \d| citr| lemon)"
    r"|卫生[纸巾]|[卷抽厕]纸|[纸湿]巾|洗(?:衣|洁|碗|发|手)|沐浴|牙[膏刷]|[肥香]皂|垃圾袋|保鲜[膜袋]|锡纸|电池|清洁剂"
)
# "butter for the baking paper" is butter.
_PURPOSE = pattern(r"[,(;]| (?:for|to|with|in|on|s|se|v|ve) ")
_COUNT = r"^[-\d\s.,%x×]*(?:ks )?"
_DISCOUNT = pattern(
    _COUNT + r"(?:slev[ayo]|kupon|discount|coupon|voucher|refund|vratka|storno)|(?:折扣|优惠券?|退款|满减)$"
)
_REFUND = pattern(r"\b(?:refund|return|vratk|vracen|reklamac|storno)|退[款货]")
_DEPOSIT = pattern(
    _COUNT + r"(?:zaloh(?!ovan)|(?:vratn|vracen|zalohovan|prazdn)\w* (?:la?hv|lahe|obal|sklo|preprav)|vykup"
    r"|(?:la?hv[ei]|lahev|prepravka)[\d\sx×]*(?:ks)?$|(?:(?:bottle|can|crate) )?deposit"
    r"|bottle (?:return|refund)|returned bottle|empties|pfand)|押金|退瓶"
)
_BAG = pattern(
    _COUNT
    + r"(?:(?:(?:igelit|papir|nakup|plast|latk)\w+ )?(?:task[ay]|tasek|igelitk[ay]|sacek)(?: \w+[ao]v[ae])?"
    r"|(?:(?:carrier|shopping|plastic|paper) )?bags?|(?:购物|塑料)袋|袋子)[\d\sx×]*(?:ks|个)?$"
)
_FEE = pattern(
    _COUNT + r"(?:zaokrouhl|doprav|dovoz\b|balne|poplat|spropit|rounding|delivery|tip$)|运费|配送费"
)


@lru_cache(maxsize=4096)
def is_household(name: str) -> bool:
    return bool(_HOUSEHOLD.search(_PURPOSE.split(fold(name))[0]))


def charge_in(line: str) -> str | None:
    """For a line of a receipt that is no goods, what it counts under."""
    folded = fold(line).strip()
    kinds = {"deposits": _DEPOSIT, "discounts": _DISCOUNT, "daily": _BAG, "fees": _FEE}
    return next((kind for kind, words in kinds.items() if words.search(folded)), None)


def is_refund(line: str) -> bool:
    """Money back for something else, which makes nothing on this receipt cheaper."""
    return bool(_REFUND.search(fold(line)))
