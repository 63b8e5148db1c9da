"""`linker explain`."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from linker.cli import options
from linker.cli.console import open_linker, table
from linker.cli.link import InputFormat
from linker.errors import InputError

if TYPE_CHECKING:
    from linker.linking.explanation import Explanation, Phrase, Sense

_BRIEF_SENSES, _BRIEF_SIGNALS = 5, 6


def explain(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A document, or - for standard input.")],
    target: options.Target,
    anchor: Annotated[str | None, typer.Option(metavar="TEXT", help="Explain only this phrase, in full.")] = None,
    queries: Annotated[
        bool, typer.Option("--queries", help="Print the requests that were sent instead, for Kibana's Dev Tools.")
    ] = False,
    source: options.Source = None,
    title: options.Title = None,
    method: options.Method = "learned",
    parameters: options.Parameters = None,
    top: options.Top = 250,
    min_score: Annotated[float, typer.Option(help="Leave out lower scores.")] = 0.0,
    dates: options.Dates = False,
    never: options.Never = None,
    format: Annotated[Literal["table", "jsonl"], typer.Option(help="The output's form.")] = "table",
    input_format: Annotated[
        InputFormat | None,
        typer.Option(case_sensitive=False, help="The document's form. Default: by name and content."),
    ] = None,
    url: options.Url = None,
    index: options.Index = options.DEFAULT_INDEX,
) -> None:
    """Show why each phrase of a document was linked, or was not."""
    import orjson

    from linker.documents import read_documents, read_never

    banned = read_never(never) if never else ()
    with open_linker(url, index) as linker:
        for document in read_documents([file], format=input_format, title=title):
            if isinstance(document, InputError):
                raise document
            found = linker.explain(
                document,
                target=target,
                anchor=anchor,
                queries=queries,
                source=source,
                method=method,
                parameters=options.parameters_of(parameters),
                top=top,
                min_score=min_score,
                dates=dates,
                never=banned,
            )
            if queries:
                print("".join(request.console() + "\n\n" for request in found.requests), end="")
            elif format == "jsonl":
                print(orjson.dumps(found.to_full_dict()).decode())
            else:
                print("".join(_report(found, brief=anchor is None)))


def _report(found: "Explanation", brief: bool) -> Iterator[str]:
    yield _line(f"{found.document.id or 'text'}: {found.source} -> {found.target}, {len(found.links)} links")
    for phrase in found.phrases:
        place = "" if phrase.start is None else f" at {phrase.start}"
        negation = "" if phrase.verdict == "linked" else "not linked: "
        yield "\n" + _line(f"“{phrase.text}”{place}: {negation}{phrase.reason}")
        yield indent("".join(_details(phrase, brief)), "  ")


def _details(phrase: "Phrase", brief: bool) -> Iterator[str]:
    if counts := phrase.counts:
        yield _line(
            f"term {phrase.lang}:{phrase.term} is linked in {counts.linked_documents:,} of {counts.documents:,}"
            f" documents, and {counts.links:,} of {counts.occurrences:,} times"
        )
    senses = phrase.senses[: _BRIEF_SENSES if brief else None]
    if senses:
        rows = (
            [sense.concept, f"{sense.links:,}", _number(sense.score, ".3f"), _path(sense), sense.reason]
            for sense in senses
        )
        yield table(["sense", "links", "score", "path", "decision"], rows)
    if len(senses) < len(phrase.senses):
        yield f"and {len(phrase.senses) - len(senses)} more (see --anchor)\n"
    for sense in senses[: 1 if brief else None]:
        if sense.signals and (sense.link or not brief):
            yield _signals(sense, _BRIEF_SIGNALS if brief else len(sense.signals))


def _signals(sense: "Sense", most: int) -> str:
    rows = [[one.name, _number(one.value, ".4g"), _number(one.share, "+.3f")] for one in sense.signals[:most]]
    if rest := [one.share for one in sense.signals[most:] if one.share is not None]:
        rows.append([f"{len(rest)} others", "", f"{sum(rest):+.3f}"])
    columns = 3 if any(one.share is not None for one in sense.signals) else 2
    return table([f"signal for {sense.concept}", "value", "share"][:columns], [row[:columns] for row in rows])


def _path(sense: "Sense") -> str:
    return " -> ".join(f"{lang}:{title}" for lang, title in sense.path) or "-"


def _number(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def _line(text: str) -> str:
    """With the control characters of users' text blanked."""
    return table([text], [])
