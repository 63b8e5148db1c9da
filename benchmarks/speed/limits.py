"""What it costs to refuse input past the limits, and to read markup that is made to be slow."""

import bz2
from xml.sax.saxutils import escape

from benchmarks.speed.bench import Bench
from benchmarks.speed.processes import LINKER, Run, run
from benchmarks.speed.report import Table, Target, duration, size
from linker.documents.parsing import MAX_CHARACTERS, MAX_LINES
from linker.sources.files import MAX_RECORD_SIZE

_MOST_SECONDS, _MOST_BYTES = 10, 1e9
_BOMB = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
_DOCTYPE = f'<?xml version="1.0"?><!DOCTYPE x [<!ENTITY e0 "tea">{_BOMB}]>'
_OPENINGS = ("{{", "{{nowrap|a", "[[", "[[File:a|", "<ref>", "\n{|", "-{", "(", "[//a ", "'''", "<nowiki>", "<!--")
_FLOOD = "Tea " + "".join(opening * (170_000 // len(opening)) for opening in _OPENINGS)  # 2 MB, as Wikipedia allows


def measure(bench: Bench, table: Table) -> None:
    documents = {
        "A document of ten times the most characters": ("long.txt", "tea " * (10 * MAX_CHARACTERS // 4), 1),
        "A document with too many lines": ("lines.txt", "tea\n" * (MAX_LINES + 1), 1),
        "Markdown nested 100,000 deep": ("deep.md", "> " * 100_000 + "tea", 1),
        "An entity bomb in a topic": ("topic.xml", _DOCTYPE + "<article><bdy>&e9;</bdy></article>", 1),
        "A document of 2 MB of unclosed wikitext": ("flood.wiki", _FLOOD, 0),
    }
    for what, (name, text, status) in documents.items():
        (file := bench.scratch / name).write_text(text, encoding="utf-8")
        options = ("--from", "en", "--to", "ja", "--index", bench.index)
        _report(table, what, status, run(*LINKER, "link", file, *options, status=status))
    dumps = {
        "An entity bomb in a dump": (_DOCTYPE + _dump("&e9;"), 1),
        "A page of twice the most bytes in a dump": (_dump("a" * 2 * MAX_RECORD_SIZE), 1),
        "A page of 2 MB of unclosed wikitext in a dump": (_dump(escape(_FLOOD)), 0),
    }
    for what, (xml, status) in dumps.items():
        (file := bench.scratch / "dump.xml.bz2").write_bytes(bz2.compress(xml.encode()))
        with bench.temporary_index() as index:
            _report(table, what, status, run(*LINKER, "build", file, "--index", index, status=status))
    table.note(
        "Each is one run of `linker link` or `linker build`, with its start-up. Memory is sampled as for a build."
    )


def _dump(text: str) -> str:
    page = f"<page><title>Tea</title><ns>0</ns><id>1</id><revision><text>{text}</text></revision></page>"
    return f'<mediawiki xml:lang="en">{page}</mediawiki>'


def _report(table: Table, what: str, status: int, ran: Run) -> None:
    met = ran.seconds <= _MOST_SECONDS and ran.memory <= _MOST_BYTES
    measured = f"{'refused' if status else 'read'} in {duration(ran.seconds)} and {size(ran.memory)}"
    target = Target(f"at most {_MOST_SECONDS} s and {size(_MOST_BYTES)}", met)
    table.add(what, measured, target, seconds=ran.seconds, bytes=ran.memory)
