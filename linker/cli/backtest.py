"""`linker backtest`."""

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from linker.cli import options
from linker.cli.console import open_linker, progress_bars, table
from linker.errors import InputError

if TYPE_CHECKING:
    from linker.linking.collection import Collection


def backtest(
    source: Annotated[
        str | None, typer.Option("--from", metavar="LANG", help="Default: the best-linked language.")
    ] = None,
    target: Annotated[
        str | None, typer.Option("--to", metavar="LANG", help="Default: every language in reach.")
    ] = None,
    methods: Annotated[list[str] | None, typer.Option("--method", help="Repeatable. Default: learned.")] = None,
    parameters: options.Parameters = None,
    pages: Annotated[int, typer.Option(min=1, help="The size of the sample.")] = 200,
    seed: Annotated[int, typer.Option(help="Chooses the sample.")] = 0,
    format: Annotated[Literal["table", "json"], typer.Option(help="The output's form.")] = "table",
    url: options.Url = None,
    index: options.Index = options.DEFAULT_INDEX,
) -> None:
    """Score methods on the index's own pages, with their links hidden."""
    from linker.evaluation.backtest import Backtest
    from linker.evaluation.backtest_report import summarise
    from linker.linking.methods import choose_method

    chosen = {name: choose_method(name, options.parameters_of(parameters)) for name in methods or ["learned"]}

    def measure(collection: "Collection") -> list[dict[str, Any]]:
        lang = collection.check(source or collection.best_linked or next(iter(collection.languages)))
        targets = [collection.check(target)] if target else list(collection.languages)
        # A small collection keeps most of its pages, or no counts would be left to link with.
        size = min(pages, max(collection.languages[lang]["linked_pages"] // 4, 1))
        test = Backtest(collection, lang, size, seed, progress)
        return [
            {"method": name, "source": lang, "target": to, "case": case} | summarise(results)
            for to in targets
            for name, method in chosen.items()
            for case in ("known title", "unknown document")
            if (results := test.score(method, to, titled=case == "known title"))
        ]

    with open_linker(url, index) as linker, progress_bars() as progress:
        rows = linker.consult(measure)
    if not rows:
        raise InputError("no link of the sampled pages has an equivalent in the target language")
    print(json.dumps(rows) if format == "json" else _tables(rows))


def _tables(rows: list[dict[str, Any]]) -> str:
    def name(row: dict[str, Any]) -> list[str]:
        return [f"{row['source']} -> {row['target']}", row["method"], row["case"]]

    measures = ["R-Prec", "P@5", "P@50", "nDCG", "boundary"]
    ranked = (
        [*name(row), row["pages"], row["LMAP"], "{:.3f}-{:.3f}".format(*row["interval"]), *map(row.get, measures)]
        for row in rows
    )
    exact = (
        [
            *name(row),
            *(f"{point['precision']:.2f}/{point['recall']:.2f}" for point in row["exact"]["by_threshold"][::2]),
            row["exact"]["recall_at_precision_0.75"],
            row["exact"]["calibration_error"],
        ]
        for row in rows
    )
    head = ["pair", "method", "case"]
    thresholds = [f">={point['threshold']}" for point in rows[0]["exact"]["by_threshold"][::2]]
    return (
        "Targets, against the links of each page and of its equivalent. The boundary uses the answers.\n"
        + table([*head, "pages", "LMAP", "95% interval", *measures], ranked)
        + "\nExact anchor and target, against the page's own links: precision/recall by score.\n"
        + table([*head, *thresholds, "recall at P .75", "calibration error"], exact).rstrip()
    )
