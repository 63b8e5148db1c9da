"""`linker engine start` and `linker engine stop`."""

import typer

from linker.cli.console import say

app = typer.Typer(no_args_is_help=True, help="Start or stop the local engine.")


@app.command()
def start() -> None:
    """Start the local engine, installing it if need be, and print its URL."""
    from linker.engine.local import LocalNode

    typer.echo(LocalNode(say).start())


@app.command()
def stop() -> None:
    """Stop the local engine. Its data stays."""
    from linker.engine.local import LocalNode

    say("Stopped the local engine." if LocalNode().stop() else "The local engine was not running.")
