"""`linker serve`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from linker.cli import options
from linker.cli.console import say
from linker.errors import LinkerError

_PATIENCE_SECONDS = 1.5  # a client should hear soon that the engine is down, and can ask again


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on. The service has no password.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    url: options.Url = None,
    index: options.Index = options.DEFAULT_INDEX,
) -> None:
    """Serve a JSON API, and a page on which to link pasted text."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise LinkerError("`linker serve` needs the extra \"serve\": run pip install '.[serve]' in linker's folder")
    from linker.api import Linker
    from linker.web.server import listen, run

    with listen(host, port) as listener, Linker(url, index, notify=say, patience=_PATIENCE_SECONDS) as linker:
        run(linker, listener, say)
