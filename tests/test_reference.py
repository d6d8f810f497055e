from command_reference import PAGE, REGENERATE, contexts, reference


def test_the_command_reference_is_up_to_date():
    is_current = PAGE.read_text(encoding="utf-8") == reference()
    assert is_current, f"docs/commands.md is out of date. Run: {REGENERATE}"


def test_the_reference_reaches_subcommands_and_shows_their_real_help(book):
    helps = {context.command_path: context.get_help() for context in contexts()}
    for command in ("add", "pantry", "pantry add", "skill search"):
        printed = book.run(*command.split(), "--help").out
        assert "".join(helps[f"cookpub {command}"].split()) == "".join(printed.split())
