import pytest

from cookpub.text.contacts import contacts_in


@pytest.mark.parametrize(
    "expected",
    [
        "tel. «+420 700 000 000», «jana@example.org», účet «123456789/0800»",
        "Volej «777123456», «777 123 456», «777 12 34 56», «(+420) 602-123-456» nebo «00420777123456».",
        "Pevná «222 314 567», mobil «600 700 800» s předvolbou",
        "Call «(555) 010-4567», «555.010.4567», «+1 (555) 010-4567», «07700 900123» or «020 7946 0958».",
        "电话«13800138000»，手机：«138-0013-8000»，座机«010-12345678»，微信：«cha_ren88»，QQ «1234567»",
        "«19-2000145399/0800», č. ú. «12345/0100», variabilní symbol «20240117», objednávka č. «A-55123», order #«104455»",
        "«CZ65 0800 0000 1920 0014 5399», «GB82WEST12345698765432», karta «4111 1111 1111 1111»",
        "«jana.n+caj@mail.example.org». «jana (at) example.org», «jana[zavináč]example.org»",
        "«jana zavináč example tečka org», «jana at example dot org», 邮箱«jana@example.org»谢谢",
        "**Adresa:** «U Lesa 5, Brno»\nDobrý. Sklad: «Dlouhá 12/3, 110 00 Praha 1».",
        "Nálevy 10 15 20 25 30 45, pak 120 180 240 a 240-300-360; 212 205 195; 600 700 800 g",
        "2019 2020 2021, 2019/2020, 7542/1801, 2026-01-02 14:30, 12. 3. 2024 14 h, 1200-1800 2000 m",
        "0.333333333 cup, 1.5 2.5 3.5 4.5 5.5, ISBN 978-80-00-00000-2, order 250 g, in order 10 15 20 30",
        "foto@2x.png, 5g@95C, look at example.org, IMG_20240101_123456.jpg, https://example.org/939452398/a",
        "16565067-5921-4162-9133-182329206602",
    ],
)
def test_contacts_are_found_and_measures_are_not(expected):
    text = expected.replace("«", "").replace("»", "")
    for start, end in reversed(contacts_in(text)):
        text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
    assert text == expected


@pytest.mark.parametrize("piece", ["1", "1 ", "a", "a@", "tel ", "a.", "A", "777123456, a.jpg "])
def test_a_number_is_found_after_a_long_line(piece):
    text = piece * (30_000 // len(piece)) + ", pak +420 777 123 456"
    assert text[slice(*contacts_in(text)[-1])] == "+420 777 123 456"
