"""Pairs each command with its method of Notebook."""

import click
from command_reference import contexts

COMMANDS = {
    context.command_path.removeprefix("cookpub "): context.command
    for context in contexts()
    # The MCP server is another front to the methods, and none of them.
    if not isinstance(context.command, click.Group) and context.command.name != "mcp"
}


def method_of(notebook, command):
    found = notebook
    for word in command.split():
        found = getattr(found, {"import": "import_"}.get(word, word.replace("-", "_")))
    return found
