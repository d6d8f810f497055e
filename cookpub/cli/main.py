"""The `cookpub` command: loads one subcommand, and turns every failure into a message and an exit code."""

import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from cookpub.api.assistance import __version__
from cookpub.cli.base import print_json, tell, write_examples
from cookpub.errors import CookpubError, io_failure

# Help sections, each with its modules and their commands. A module is imported only when it is needed.
SECTIONS = {
    "Write": {"entries": "add edit relabel rename delete attach", "importing": "import"},
    "Log": {"logs": "brew brews cooked cookings", "tea": "tea"},
    "Find": {
        "finding": "search list",
        "showing": "show",
        "facts": "facts",
        "serving": "serve",
        "exporting": "export",
    },
    "Pantry": {"pantry": "pantry can-cook remind", "shopping": "shop", "buying": "buy purchases"},
    "Plan": {"menu": "menu", "planning": "plan", "profile": "profile feedback", "consulting": "food"},
    "Teach": {"skills": "skill", "mcp": "mcp"},
    "Keep safe": {
        "history": "apply discard undo log commit",
        "syncing": "sync",
        "upkeep": "init validate build",
    },
}
_MODULES = {
    name: module for part in SECTIONS.values() for module, names in part.items() for name in names.split()
}
_EXAMPLES = """\
init ~/cookbook
add gulas --type recept --title Guláš --tags chata < gulas.txt
search cibule
serve --open"""


class Cookpub(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        defined = vars(import_module(f"cookpub.cli.{_MODULES[cmd_name]}")).values()
        return next(found for found in defined if isinstance(found, click.Command) and found.name == cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            nearest = "".join(f" Did you mean '{name}'?" for name in get_close_matches(args[0], _MODULES, 1))
            ctx.fail(f"No such command '{args[0]}'.{nearest}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, modules in SECTIONS.items():
            commands = [self.get_command(ctx, name) for names in modules.values() for name in names.split()]
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{each.name:9}", each.get_short_help_str(66)) for each in commands if each]
                )

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(_EXAMPLES, formatter)


@click.group("cookpub", cls=Cookpub, context_settings={"help_option_names": ["--help", "-h"]})
@click.option(
    "--workspace",
    type=click.Path(file_okay=False),
    help="The notebook's folder. Otherwise COOKPUB_WORKSPACE, the nearest folder with cook/, or ~/cookbook.",
)
@click.version_option(__version__)
def cookpub(workspace: str | None) -> None:
    """A kitchen notebook: recipes and tea notes as Markdown files in git."""


def main(arguments: list[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except OSError:  # Even the error could not be printed.
        sys.exit(1)
    finally:
        _drop_unprintable_output()


def _drop_unprintable_output() -> None:
    """Python would try it again on its way out, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(arguments: list[str]) -> NoReturn:
    as_json = "--json" in arguments or "--brief" in arguments
    try:
        _require_text(arguments)
        code = cookpub.main(arguments, prog_name="cookpub", standalone_mode=False)
    except CookpubError as error:
        _fail(as_json, error)
    except click.ClickException as error:
        error.show()
        if as_json:
            print_json({"error": {"code": "usage", "message": error.format_message()}})
        code = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        tell("Interrupted.")
        code = 130
    except OSError as error:
        _fail(as_json, io_failure(error))
    sys.exit(code or 0)


def _require_text(arguments: list[str]) -> None:
    for argument in arguments:
        if not argument.isascii() and argument != os.fsencode(argument).decode(errors="replace"):
            raise CookpubError("bad_text", f'The argument "{argument}" is not UTF-8 text.')


def _fail(as_json: bool, error: CookpubError) -> NoReturn:
    tell(f"error: {error}")
    if as_json:
        print_json({"error": {"code": error.code, "message": str(error), **error.details}})
    sys.exit(1)
