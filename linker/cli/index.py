"""`linker build`, `linker train` and `linker status`."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from linker.cli.console import open_linker, progress_bars, say, table
from linker.cli.options import DEFAULT_INDEX, Index, Replace, Url

_COUNTS = ("pages", "links", "concepts", "terms", "redirects", "langlinks")


def build(
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Dumps, page JSONL, title tables, or folders.")
    ],
    dictionary: Annotated[
        list[Path] | None, typer.Option(help="A general dictionary, or a folder. Repeatable.")
    ] = None,
    exclude: Annotated[
        list[Path] | None, typer.Option(help="Topics to leave out, with their equivalents. Repeatable.")
    ] = None,
    replace: Replace = False,
    no_train: Annotated[bool, typer.Option("--no-train", help="Skip training the ranker.")] = False,
    url: Url = None,
    index: Index = DEFAULT_INDEX,
) -> None:
    """Build an index from Wikipedia dumps or any linked collection."""
    with open_linker(url, index) as linker, progress_bars() as progress:
        built = linker.build(
            sources,
            dictionaries=dictionary or (),
            exclude=exclude or (),
            replace=replace,
            train=not no_train,
            progress=progress,
        )
    _show(built)


def train(
    feature: Annotated[
        list[str] | None, typer.Option(help="Add a slower group of features: own_links, bm25 or esa. Repeatable.")
    ] = None,
    url: Url = None,
    index: Index = DEFAULT_INDEX,
) -> None:
    """Train the ranker again, from the index's own links."""
    with open_linker(url, index) as linker, progress_bars() as progress:
        trained = linker.train(progress, features=feature or ())
    _show(trained)


def status(
    format: Annotated[Literal["table", "json"], typer.Option(help="The output's form.")] = "table",
    url: Url = None,
    index: Index = DEFAULT_INDEX,
) -> None:
    """Show the engine, and the index's languages, counts, analyzers and sources."""
    with open_linker(url, index) as linker:
        found = linker.status()
    if format == "json":
        print(json.dumps(found, ensure_ascii=False))
    else:
        _show(found)


def _show(found: dict[str, Any]) -> None:
    print(f"Index {found['index']}, built {found['built']}, on {found['engine']} at {found['address']}\n")
    languages = (
        [entry["lang"], *(entry[name] for name in _COUNTS), ", ".join(entry["analyzers"]) or "-", entry["ranker"]]
        for entry in found["languages"]
    )
    print(table(["language", *_COUNTS, "analyzers", "ranker"], languages))
    sources = (
        [source["name"], source["kind"], source["date"], _listed(source["counts"]), _listed(source["skipped"])]
        for source in found["sources"]
    )
    print(table(["source", "kind", "date", "read", "skipped"], sources), end="")
    if found["ignored"]:
        print("\n" + table(["not read", "why"], found["ignored"].items()), end="")
    if found["excluded"]:
        print(f"\nLeft out {found['excluded']:,} topics and equivalents.")
    for warning in found["warnings"]:
        say(f"Warning: {warning}.")


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count) or "-"
