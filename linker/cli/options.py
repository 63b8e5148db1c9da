"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Url = Annotated[
    str | None,
    typer.Option(
        "--url", envvar="LINKER_URL", help="Your cluster, or several hosts with commas. Default: a local node."
    ),
]
Index = Annotated[str, typer.Option("--index", envvar="LINKER_INDEX", help="The name of the index.")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace the index if it exists.")]

DEFAULT_INDEX = "wiki"

Target = Annotated[str, typer.Option("--to", metavar="LANG", help="The language to link to.")]
Source = Annotated[
    str | None, typer.Option("--from", metavar="LANG", help="The documents' language. Default: detected.")
]
Title = Annotated[str | None, typer.Option("--title", help="The document's title, which helps and gets no link.")]
Method = Annotated[str, typer.Option("--method", help="learned, kmi-esa, kmi-lis, or kslp-1 to kslp-5.")]
Parameters = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A parameter of the method. Repeatable.")
]
Top = Annotated[int, typer.Option("--top", help="The most anchors for a document.")]
Dates = Annotated[bool, typer.Option("--dates", help="Link years, dates, numbers and units too.")]
Never = Annotated[Path | None, typer.Option("--never", help="A file of terms and concepts never to link.")]


def parameters_of(settings: list[str] | None) -> dict[str, object]:
    return {name.strip(): value.strip() for name, _, value in (setting.partition("=") for setting in settings or ())}
