"""Clones of one notebook, joined by a bare repository."""

import subprocess

from harness import Notebook, recipe


def git(*arguments):
    subprocess.run(["git", *map(str, arguments)], check=True, capture_output=True)


class Machine(Notebook):
    def sync(self, *options, code=0):
        return self.json("sync", *options, code=code)

    def stock(self):
        totals = {}
        for item in self.json("pantry", "list")["items"]:
            totals[item["name"]] = totals.get(item["name"], 0) + item["quantity"]["value"]
        return totals

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))


def machines(folder, count=2):
    """They start with a guláš, a tea with one brew, rice and eggs."""
    remote, first = folder / "remote.git", Machine(folder / "m0")
    git("init", "--bare", "--template=", remote)
    first.run("init")
    method = "Osmahni cibuli.\nPřidej maso.\n\nDus dvě hodiny."
    first.add(
        "gulas",
        "# Guláš\n\n" + recipe("800 g hovězího masa", "600 g cibule", method=method),
        "--tags",
        "chata",
    )
    first.add("sencha", "# Sencha\n", "--set", "grams=100", type="caj")
    first.run("brew", "sencha", "--leaf", "5g", "--temp", "70", "--date", "2026-01-01", "--note", "první")
    first.run("pantry", "add", "1000 g rýže", "6 vajec")
    first.git("remote", "add", "origin", str(remote))
    first.sync()
    for number in range(1, count):
        git("clone", "--template=", remote, folder / f"m{number}")
    return [Machine(folder / f"m{number}") for number in range(count)]


def agree(*all_machines):
    """Syncs them until they are equal, and returns the last one's first report."""
    reports = [machine.sync() for machine in all_machines]
    for machine in all_machines:
        machine.sync()
        assert machine.files() == all_machines[0].files()
        assert machine.git("status", "--porcelain") == ""
    assert all_machines[0].json("validate") == {"problems": []}
    return reports[-1]
