"""What every command shares: --json, examples in its help, and the workspace."""

import json
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from cookpub.store.lock import settle
from cookpub.store.workspace import Workspace

if TYPE_CHECKING:
    from click.decorators import FC

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Command(click.Command):
    """Takes --json, and prints its epilog as examples."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        about = "Print one JSON value."
        self.params.append(
            click.Option(["--json"], is_flag=True, expose_value=False, callback=_note_json, help=about)
        )

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(self.epilog, formatter)


class Group(click.Group):
    command_class = Command


def command(name: str, *examples: str, **settings: Any) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command, epilog="\n".join(examples), **settings)


def options(*decorators: "Callable[[FC], FC]") -> "Callable[[FC], FC]":
    """Several options as one decorator."""

    def decorate(function: "FC") -> "FC":
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def write_examples(examples: str | None, formatter: click.HelpFormatter) -> None:
    if examples:
        with formatter.section("Examples"):
            for example in examples.splitlines():
                formatter.write(f"  cookpub {example}\n")


def workspace(context: click.Context | None = None) -> Workspace:
    found = Workspace.locate((context or click.get_current_context()).find_root().params.get("workspace"))
    settle(found)
    return found


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def report(value: Any, lines: Iterable[str]) -> None:
    """Print the value for a program, or the lines for a person."""
    if wants_json():
        print_json(value)
    elif text := "\n".join(lines):
        click.echo(text)


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def printable(text: str) -> str:
    """Text from a note, unable to steer the terminal."""
    return _CONTROL.sub("", text)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


def _note_json(context: click.Context, _: click.Parameter, value: bool) -> None:
    context.meta["json"] = value
