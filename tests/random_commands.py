def random_command(chance, notes):
    """Any write command over a few slugs. Many are refused, which is part of the test."""
    slug, other = chance.choices("abc", k=2)
    tag = chance.choice(["x", "no", "žluť"])
    return chance.choice(
        [
            ["add", slug, "--type", chance.choice(["recept", "caj"]), "--tags", tag],
            ["add", slug, "--type", "recept", "--title", "Čočka"],
            ["edit", slug, "--add-tag", tag, "--yes"],
            ["edit", slug, "--remove-tag", tag, "--set", f"k={tag}", "--yes"],
            ["edit", slug, "--replace", "sůl", "- 2 cibule", "--yes"],
            ["edit", slug, "--type", "caj", "--title", tag, "--yes"],
            ["rename", slug, other],
            ["delete", slug, "--yes"],
            ["attach", slug, notes / "p.png"],
            ["import", notes],
        ]
    )
