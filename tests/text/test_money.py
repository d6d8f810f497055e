import pytest

from cookpub.notebook.comments import comments_in
from cookpub.web.export.money import sums_in


def marked(text):
    """Sums in «», and doubtful figures in ‹›."""
    sums = sums_in(text)
    spans = [(*span, "«»") for span in sums.sure] + [(*span, "‹›") for span in sums.doubtful]
    for start, end, marks in sorted(spans, reverse=True):
        text = text[:start] + marks[0] + text[start:end] + marks[1] + text[end:]
    return text


@pytest.mark.parametrize(
    "expected",
    [
        "Nákupní cena: «1 890 Kč» / 357 g",
        "| Cena | «716 Kč» |",
        "| Cena | «716» |",
        "## Cena\n\n«717 Kč»",
        "## Cena\n\n- Amana: «717» za 100 g\n- ročník 2019: «650»\n\n## Chuť\n\n20 let staré dřevo, 88",
        "Cena:\n«717»\n\nDávám 88",
        "| Čaj | Cena (Kč) | Body |\n|---|---|---|\n| 7542 | «350» | 88 |\n| Rou Gui | «1 200» / 100 g | 90 |",
        "Cena – «715 Kč»",
        "1. Cena: «718 Kč»",
        "Obchod: Amana, cena: «721 Kč»",
        "Paid: «$7.23»",
        "[cena:: «726»]",
        "dokoupeno za «230 Kč»",
        "dokoupeno za «230», a stálo to za to",
        "Koupila jsem 50 g za «230» v Brně.",
        "«$0.79»/g and «\\$0.79»/g",
        "«USD 710», «Kč 722», «704 korun», «709 zł», «703,-» v Brně",
        "sleva z «705 na 706 Kč»",
        "sleva z «705» na «650»",
        "价格: «712»",
        "价格«4.9元»，可以做4份；一包«十块钱»八片",
        "Bulang 2019 «350 Kč», Rou Gui 2019 - «300 Kč», 2024-05-01 - «200–300 Kč»",
        "**«716** Kč» a «1&nbsp;890&nbsp;Kč» a «230\nKč»",
        "«1.890,50 €», «€12», «NT$800», «12 bucks», «dvě stě korun», «twenty five dollars»",
        "Cena za 100 g: «350»",
        "- **Price per cake:** «987654»",
        "Cena byla asi «350». Louhuj 20.",
        "Cena: «350» (100 g), «600» (200 g)",
        "Cena: «350»/100 g",
        "Cena: «350» s poštovným",
        "It cost me «35» in 2019.",
        "<td>Cena</td><td>«716»</td>",
        "Cena se od loňska vyšplhala na ‹420›.",
        "Vzala jsem ho ‹za stovku›.",
        "Je ‹za stovku› kus. ‹Stál stovku› s poštovným. Ten je ‹za tři sta› koláč.",
        "Dal jsem ‹za něj tři stovky›. Koláč ‹za dva tisíce›. Tři ‹stovky› za 50 g je moc.",
        "‹Zaplatil jsem dvě stě›, ‹vyšel na pět set›. It ‹cost three hundred›. ‹价格三百›。",
        "Stovky let starý strom za sto let, tisíce lístků. The price is set. 花了三百克。",
        "Cena odpovídá kvalitě: piju ho už 3 roky.",
        "Cost aside, my advice: brew 5 g at 90 degrees.",
        "‹Za 350› dobrý, za 20 minut hotový; 一饼 ‹300 块›",
        "Cena: «1890» (2019), «2400» (2023)",
        "«3000 Ft», «120 SEK», «99 kr», 3 ft, 30 sek, 2 krajíce",
        "I bought it and steeped for 10, 15, 20 s, then for ‹30›.",
        "Cena/výkon: 9/10",
        "Cena: 4/5, chuť: 5/5",
        "Great price, 2019 harvest.",
        "Těsto stojí 2 až 3 hodiny, pak stálo 30 minut.",
        "Koupil jsem ho za 2 dny; bought for 4 people.",
        "Costa Rica: 2019",
        "2 pounds of beef, 30 sekund, 2 centimetry, 3 eurofólie",
        "南乳 2 块，12 元宵，3 元素，三元牛奶",
        "$2 \\times 3$ a «$5»",
        "koupeno za «230» online, bought for ‹12› guests",
    ],
)
def test_sums_are_found_and_other_figures_are_not(expected):
    assert marked(expected.translate(dict.fromkeys(map(ord, "«»‹›")))) == expected


@pytest.mark.parametrize(
    "piece", ["cena ", "cena 1 ", "1 Kč", "$", "1 ", "sto ", "cena\n", "|cena|\n|-|\n", "十"]
)
def test_a_sum_is_found_after_a_long_line(piece):
    text = piece * (100_000 // len(piece)) + " a pak 350 Kč"
    assert text[slice(*sums_in(text).sure[-1])] == "350 Kč"


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        ("a <!-- b\nc --> d %% e %% f", ["<!-- b\nc -->", "%% e %%"]),
        (
            '[//]: # (a (b))\nc\n[comment]: <> (d)\n[//]: # "e"',
            ["[//]: # (a (b))", "[comment]: <> (d)", '[//]: # "e"'],
        ),
        ("`<!--` a\n[up]: #top", []),
        ("a\n%% b\nc", ["%% b\nc"]),
    ],
)
def test_comments(text, comments):
    assert [text[start:end] for start, end in comments_in(text)] == comments
