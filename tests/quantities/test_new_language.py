"""A language is a folder of words, and needs no Python."""

import shutil
import subprocess
import sys

from harness import REPOSITORY

GERMAN = {
    "units": "tbsp: EL, Esslöffel\nlb: Pfund\ncan: Dose/Dosen\n",
    "numbers": "2: zwei\n3/2: anderthalb\n",
    "measures": "size: gehäufte\n",
    "durations": "3600: Stunde, Stunden\n",
    "dates": "month 3: März\n",
    "currencies": "CHF: Franken\n",
}
READ = """
from cookpub.quantities import dates, durations, fields, money
for text in ("2 EL", "2 el", "zwei gehäufte Essloffel", "anderthalb Pfund", "3 Dosen"):
    print(fields.amount_of(text, "g"))
print(durations.parse_minutes("anderthalb Stunden"), durations.seconds_of("2 Stunden"))
print(dates.parse_date("5. März 2026"), money.currency_of(money.parse_price("9 Franken").currency))
"""


def test_german_amounts_times_dates_and_prices(tmp_path):
    shutil.copytree(REPOSITORY / "cookpub", tmp_path / "cookpub", ignore=shutil.ignore_patterns("web"))
    (tmp_path / "cookpub/language/de").mkdir()
    for topic, rows in GERMAN.items():
        (tmp_path / f"cookpub/language/de/{topic}.txt").write_text(rows, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", READ], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == [
        "2 tbsp", "2 tbsp", "2 tbsp", "1.5 lb", "3 can", "90 7200", "2026-03-05 CHF",
    ]  # fmt: skip
