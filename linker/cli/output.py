"""The forms in which `linker link` writes its results, and where they go."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import orjson

from linker.cli.console import say, table
from linker.documents import MARKUP_FORMATS, add_links, refuse_inputs, write_atomically
from linker.errors import InputError
from linker.linking.explanation import Explanation
from linker.links import Document, LinkedDocument
from linker.web.view import standalone_page

_SUFFIXES = {"html": (".html", ".htm"), "markdown": (".md", ".markdown"), "wikitext": (".wiki", ".wikitext")}


class Failures:
    """Reports each bad document, and counts them for the exit status."""

    count = 0

    def report(self, error: InputError) -> None:
        self.count += 1
        say(f"linker: {error}")


def write_results(
    results: Iterator[LinkedDocument],
    format: str,
    output: Path | None,
    inputs: list[Path],
    min_score: float,
    failures: Failures,
    to_folder: bool,
) -> None:
    if output:
        refuse_inputs(output, inputs)
    first = list(islice(results, 2 if format in MARKUP_FORMATS else 1))
    if not first:
        return  # every document was bad, and an earlier output stays as it is
    results = chain(first, results)
    if format not in MARKUP_FORMATS:
        _write(_listing(results, format), output, inputs)
    elif len(first) == 1 and not (to_folder or (output and output.is_dir())):
        _write([_marked_up(first[0], format, min_score)], output, inputs)
    elif output is None:
        raise InputError(f"--format {format} makes a file for each of several documents: name a folder with -o")
    else:
        written: set[Path] = set()
        for linked in results:
            try:
                _write([_marked_up(linked, format, min_score)], _file_in(output, linked, format, written), inputs)
            except InputError as error:
                failures.report(error)


def links_table(linked: LinkedDocument) -> str:
    document = linked.document
    name = f"{document.id} ({document.title})" if document.title and document.id else document.id or document.title
    count = f"{len(linked.links)} link{'s' * (len(linked.links) != 1)}"
    heading = table([f"{name or 'text'}: {linked.source} -> {linked.target}, {count}"], [])
    rows = (
        [
            link.score,
            link.anchor,
            link.start,
            link.concept,
            link.target.title,
            " ".join(lang for lang, _ in link.path[1:-1]),
        ]
        for link in linked.links
    )
    return heading + (table(["score", "anchor", "at", "concept", "target", "via"], rows) if linked.links else "")


def _listing(results: Iterator[LinkedDocument], format: str) -> Iterable[str]:
    if format == "jsonl":
        return (orjson.dumps(linked.to_dict()).decode() + "\n" for linked in results)
    if format == "table":
        return ("\n" * bool(place) + links_table(linked) for place, linked in enumerate(results))
    from linker.evaluation.writers import write_ntcir, write_trec

    return write_ntcir(results) if format == "ntcir" else write_trec(results)


def is_page(document: Document | InputError, format: str) -> bool:
    """Whether it is written as the service's view, which needs it explained."""
    return format == "html" and isinstance(document, Document) and document.format == "text"


def _marked_up(linked: LinkedDocument, format: str, min_score: float) -> str:
    if isinstance(linked, Explanation) and is_page(linked.document, format):
        return standalone_page(linked, min_score)
    return add_links(linked, format, min_score=min_score)


def _file_in(folder: Path, linked: LinkedDocument, format: str, written: set[Path]) -> Path:
    """A file named by the document's id. An id is the user's text, and cannot lead out of the folder."""
    parts = [part for part in linked.document.id.replace("\\", "/").replace("\0", "").split("/") if part.strip(". ")]
    path = folder.joinpath(*parts or ["document"])
    if path.suffix.lower() not in _SUFFIXES[format]:
        path = path.with_name(path.name + _SUFFIXES[format][0])
    if path in written:
        raise InputError(f"{linked.document.id}: another document was written to {path} already")
    written.add(path)
    return path


def _write(chunks: Iterable[str], output: Path | None, inputs: list[Path]) -> None:
    if output is None:
        for chunk in chunks:
            sys.stdout.write(chunk)
            sys.stdout.flush()
    else:
        with write_atomically(output, inputs) as file:
            file.writelines(chunks)
