import asyncio
import copy
import dataclasses
import json
import pickle
import re
import subprocess
import sys
from datetime import date, datetime
from fractions import Fraction

import httpx
import pytest

from cookpub import CookpubError, Entry, Notebook, Quantity
from harness import REPOSITORY
from harness import Notebook as CommandLine


def test_the_manuals_script_does_the_tutorial_in_silence(own_home):
    page = (REPOSITORY / "docs/python.md").read_text(encoding="utf-8")
    script = "\n".join(re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    assert re.findall(r"^\s*(?:from|import) .*", script, re.MULTILINE) == ["from cookpub import Notebook"]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

    book = CommandLine(own_home / "cookbook")
    assert "2 stroužky" in book.read("cook/recepty/bramboracka.md")
    assert "+- 4 stroužky" in book.git("log", "--patch")
    [best] = book.json("brews", "--best")
    assert (best["temp_c"], best["vessel"], best["cost"], best["grams_left"]) == (100, "gaiwan", 40, 40)
    assert "Rou Gui" in (own_home / "caj-site/index.html").read_text(encoding="utf-8")
    assert {item["food"] for item in book.json("shop", "list")["items"]} == {"carrot", "garlic"}
    assert book.git("status", "--porcelain") == ""


def test_python_and_the_command_line_give_the_same_json(notebook, book):
    notebook.buy(["1 kg rýže=39,90", "3 cibule"], store="Trh")
    notebook.brew("rou-gui", leaf=5)
    for result, command in [
        (notebook.list(tag="chata"), "list --tag chata"),
        (notebook.search("cibuli", type="recipe"), "search cibuli --type recept"),
        (notebook.show("gulas", scale=Fraction(3, 2)), "show gulas --scale 1,5"),
        (notebook.brews(), "brews"),
        (notebook.pantry.list(), "pantry list"),
        (notebook.purchases(month=date(2026, 12, 1)), "purchases"),
        (notebook.can_cook(missing=1), "can-cook --missing 1"),
        (notebook.food("rýže"), "food rýže"),
        (notebook.log(limit=2), "log --limit 2"),
    ]:
        assert result.as_json() == book.json(*command.split()) != []


def test_a_write_from_python_reaches_the_files_and_git(notebook, book):
    written = notebook.pantry.add(
        ["1 kg rýže"], zone="ambient", best_before=datetime(2027, 6, 1, 12), min="2 kg"
    )
    assert (written.status, written.committed, written.token) == ("applied", True, None)
    assert written.summary == ["Stocked rýže 1 kg in the cupboard, best-before 2027-06-01"]
    assert '+          "name": "rýže",' in written.diff.splitlines()
    [stored] = json.loads(book.read("pantry/data/pantry.json"))["zones"]["ambient"]["items"]
    [item] = written.value.items
    assert (item.id, item.quantity, item.expires) == (stored["id"], Quantity(1, "kg"), date(2027, 6, 1))
    assert notebook.pantry.low().items[0].shortfall == Quantity(1, "kg")
    assert book.git("log", "-1", "--format=%s") == "cook: stock rýže\n"


def test_a_gated_write_waits_for_its_token(notebook, book):
    before = book.files()
    pending = notebook.edit("gulas", replace=("2 cibule", "3 cibule"))
    assert (pending.status, pending.committed, book.files()) == ("pending", None, before)
    applied = notebook.apply(pending.token)
    assert (applied.status, applied.diff, applied.summary) == ("applied", pending.diff, pending.summary)
    assert applied.value.as_json() == pending.value.as_json()
    assert notebook.show("gulas").ingredients[1].quantity == 3


def test_a_discarded_token_cannot_be_applied(notebook):
    token = notebook.delete("gulas").token
    notebook.discard(token)
    with pytest.raises(CookpubError) as caught:
        notebook.apply(token)
    assert (caught.value.code, len(notebook.list())) == ("unknown_token", 2)


def test_python_values_are_read_as_what_they_are(notebook):
    fields = {"year": 2019, "ratio": 0.125, "private": True, "bought": date(2026, 1, 2), "price": None}
    notebook.edit("rou-gui", set=fields, yes=True)
    shown = notebook.show("rou-gui").fields
    assert [shown.get(key) for key in fields] == ["2019", "0.125", "true", "2026-01-02", None]
    brew = notebook.brew("rou-gui", leaf=4.5, steeps=[10, "1:30"], date=date(2026, 12, 1)).value.brew
    assert (brew.leaf_g, brew.steeps_s, brew.date, brew.grams_left) == (
        4.5,
        [10, 90],
        date(2026, 12, 1),
        45.5,
    )
    assert notebook.buy("kopr", total=1.125).value.record.total == 1.125
    assert notebook.show("gulas", scale=1 / 3).ingredients[1].quantity == pytest.approx(2 / 3)


def test_results_are_frozen_values(notebook):
    [entry] = notebook.list(type="recept")
    assert entry == Entry(
        "gulas", "recept", "Guláš", None, None, None, ["chata"], date(2026, 12, 25), entry.path
    )
    assert entry == copy.deepcopy(entry) == pickle.loads(pickle.dumps(entry))
    assert dataclasses.replace(entry, title="x") != entry
    assert repr(Quantity(1, "kg")) == "Quantity(value=1, unit='kg')"
    with pytest.raises(dataclasses.FrozenInstanceError):
        entry.title = "x"
    with pytest.raises(TypeError):
        Quantity(1)


def test_nothing_is_printed_and_warnings_are_in_the_result(tmp_path, capfd):
    notebook = Notebook(tmp_path / "new")
    assert notebook.list().warnings == [f"there is no notebook in {notebook.root} yet."]
    assert notebook.add("a", type="caj").started == notebook.root
    (notebook.root / "cook/caj/b.md").write_text("no header")
    assert notebook.search("a").warnings[0].startswith("left out cook/caj/b.md:1: no header.")
    assert capfd.readouterr() == ("", "")


def test_a_program_can_serve_and_stop(notebook):
    with notebook.serve(port=0) as server:
        rows = httpx.get(f"{server.url}cook/entries.json?_shape=array", trust_env=False, timeout=60).json()
    assert sorted(row["slug"] for row in rows) == ["gulas", "rou-gui"]
    with pytest.raises(httpx.ConnectError):
        httpx.get(server.url, trust_env=False)


def test_running_a_server_inside_an_event_loop_is_refused(notebook):
    async def run():
        server.run()

    server = notebook.serve(port=0)
    with pytest.raises(CookpubError, match="with book"):
        asyncio.run(run())
    server.stop()


def test_an_error_can_cross_to_another_process(notebook):
    for call in (lambda: notebook.show("gula"), lambda: notebook.show(5)):
        with pytest.raises(CookpubError) as caught:
            call()
        error, copied = caught.value, pickle.loads(pickle.dumps(caught.value))
        assert (type(copied), str(copied), vars(copied)) == (type(error), str(error), vars(error))


def test_items_can_be_used_as_a_list(notebook):
    assert not notebook.pantry.expiring()
    notebook.buy("1 l mléka", date="24.12.2026")
    assert [item.bought for item in notebook.pantry.list()] == [notebook.purchases().records[0].date]
    assert notebook.profile.set("avoid", ["houby", "kopr"]).value.profile.avoid == ["houby", "kopr"]


def test_the_profile_can_be_pickled(notebook):
    notebook.profile.add("allergies", "mandle", who="Eva")
    profile = pickle.loads(pickle.dumps(notebook.profile.show()))
    assert profile == notebook.profile.show()
    assert [(each.name, each.who, each.allergens) for each in profile.allergies] == [
        ("mandle", "Eva", ["nuts"])
    ]
