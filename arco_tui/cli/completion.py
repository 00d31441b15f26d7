"""`arco completion`."""

import click
from click.shell_completion import get_completion_class

from arco_tui.cli import main


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
def completion(shell: str) -> None:
    """Print the script that completes commands in a shell.

    \b
    In ~/.bashrc:                 eval "$(arco completion bash)"
    In ~/.zshrc, after compinit:  eval "$(arco completion zsh)"
    In fish's config.fish:        arco completion fish | source
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(main, {}, "arco", "_ARCO_COMPLETE").source())
