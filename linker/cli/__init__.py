"""The command line. Commands import what they need when they run, which keeps `--help` quick."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from linker.cli import backtest, demo, engine, evaluate, explain, fetch, index, link, serve
from linker.cli.console import say
from linker.errors import LinkerError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def shared_options(
    url: Annotated[str | None, typer.Option(help="Your cluster. Default: a local node.")] = None,
    index: Annotated[str | None, typer.Option(help="The name of the index. Default: wiki.")] = None,
) -> None:
    """Find the phrases worth linking in a document, and link them to articles in another language."""
    # The commands read both from the environment, so they work before the command's name too.
    for name, value in (("LINKER_URL", url), ("LINKER_INDEX", index)):
        if value is not None:
            os.environ[name] = value


for command in (
    demo.demo,
    fetch.fetch,
    index.build,
    link.link,
    explain.explain,
    evaluate.evaluate,
    backtest.backtest,
    index.train,
    index.status,
    serve.serve,
):
    app.command()(command)
app.add_typer(engine.app, name="engine")


def main() -> None:
    gc.set_threshold(50_000)  # linking makes many small records and no cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and our matrices are small
    atexit.register(gc.freeze)  # spares a last collection
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        app()
    except LinkerError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> None:
    say(f"linker: {message}")
    sys.exit(1)
