"""The options that several commands share."""

from typing import Annotated

import typer

Url = Annotated[
    str | None,
    typer.Option("--url", envvar="LINKER_URL", help="Your cluster, or several hosts with commas. Default: a local node."),
]
Index = Annotated[str, typer.Option("--index", envvar="LINKER_INDEX", help="The name of the index.")]

DEFAULT_INDEX = "wiki"
