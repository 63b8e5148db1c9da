"""`linker link`."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Unpack

import typer

from linker.cli import options
from linker.cli.console import open_linker, progress_bars, say
from linker.errors import InputError

if TYPE_CHECKING:
    from linker.api import Linker
    from linker.cli.output import Failures
    from linker.documents import InputFile
    from linker.linking.trace import Trace
    from linker.links import Document, LinkedDocument
    from linker.request import Options

Format = Literal["table", "jsonl", "ntcir", "trec", "html", "wikitext", "markdown"]
InputFormat = Literal["text", "markdown", "html", "wikitext", "ntcir", "jsonl"]


def link(
    target: options.Target,
    inputs: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE|DIR|-]...", help="Documents. Default: standard input.")
    ] = None,
    source: options.Source = None,
    title: options.Title = None,
    method: options.Method = "learned",
    parameters: options.Parameters = None,
    top: options.Top = 250,
    min_score: Annotated[
        float | None, typer.Option(help="Leave out lower scores. Default: 0.5 in markup, 0.05 in a table, else 0.")
    ] = None,
    dates: options.Dates = False,
    never: options.Never = None,
    format: Annotated[Format, typer.Option(case_sensitive=False, help="The output's form.")] = "table",
    input_format: Annotated[
        InputFormat | None,
        typer.Option(case_sensitive=False, help="The documents' form. Default: by name and content."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="PATH", help="A file; or a folder, for several marked-up documents."),
    ] = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Store each decision, with its phrase, in the index INDEX-trace.")
    ] = False,
    url: options.Url = None,
    index: options.Index = options.DEFAULT_INDEX,
) -> None:
    """Find the phrases worth linking in documents, and rank their links."""
    from linker.cli.output import Failures, write_results
    from linker.documents import MARKUP_FORMATS, list_files, read_never
    from linker.linking.trace import Trace

    files = list_files(inputs or ["-"])
    if min_score is None:
        min_score = 0.5 if format in MARKUP_FORMATS else 0.05 if format == "table" else 0.0
    failures = Failures()
    with open_linker(url, index) as linker, ExitStack() as stack:
        # Through `consult`, so that a misspelt --index gets its error and no trace.
        tracer = linker.consult(lambda _: Trace(linker.engine, linker.index, method)) if trace else None
        linked = _link(
            linker,
            _documents(files, input_format, title, stack, output is not None or not sys.stdout.isatty()),
            target,
            format,
            tracer,
            failures,
            source=source,
            method=method,
            parameters=options.parameters_of(parameters),
            top=top,
            min_score=min_score,
            dates=dates,
            never=read_never(never) if never else (),
        )
        protected = [file.path for file in files] + ([never] if never else [])
        # A folder that happens to hold one document gives a folder too.
        to_folder = bool(output and (output.endswith(("/", os.sep)) or any(map(os.path.isdir, inputs or ()))))
        write_results(linked, format, Path(output) if output else None, protected, min_score, failures, to_folder)
    if tracer:
        say(f"Stored {tracer.count:,} decisions in {tracer.index.name}, as run {tracer.run}")
    if failures.count:
        raise typer.Exit(1)


def _link(
    linker: "Linker",
    documents: "Iterator[Document | InputError]",
    target: str,
    format: str,
    tracer: "Trace | None",
    failures: "Failures",
    **chosen: "Unpack[Options]",
) -> "Iterator[LinkedDocument]":
    """Explaining takes time, so only the documents that are traced or written as a page get it."""
    from linker.cli.output import is_page

    for page, group in groupby(documents, lambda document: is_page(document, format)):
        if page or tracer:
            own: Options = {**chosen, "min_score": 0.0} if page else chosen  # a page's slider reaches every link
            found = linker.explain_many(group, target=target, on_error=failures.report, leads=page, **own)
            yield from tracer.store(found) if tracer else found
        else:
            yield from linker.link_many(group, target=target, on_error=failures.report, **chosen)


def _documents(
    files: "list[InputFile]", format: str | None, title: str | None, stack: ExitStack, show_bar: bool
) -> "Iterator[Document | InputError]":
    """The files' documents. A bar appears with the second, unless the results are filling the terminal."""
    from linker.documents import read_file

    progress = None
    count = 0
    for done, file in enumerate(files):
        for document in read_file(file, format=format, title=title):
            count += 1
            if count == 2 and show_bar and sys.stderr.isatty():
                progress = stack.enter_context(progress_bars())
            if progress:
                progress("Linking", *((done, len(files)) if len(files) > 1 else (count, 0)))
            yield document
