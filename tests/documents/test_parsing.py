import tomllib
from pathlib import Path

import pytest

from linker.documents import parse
from linker.documents.parsing import MAX_CHARACTERS
from linker.errors import InputError, LimitError
from linker.links import GLUE
from tests.documents.oracles import stretches

TABLES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
CASES = [
    pytest.param(format, case, id=f"{format}-{name}") for format in TABLES for name, case in TABLES[format].items()
]


@pytest.mark.parametrize(
    ("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")], ids=["lf", "bom-crlf", "cr"]
)
@pytest.mark.parametrize(("format", "case"), CASES)
def test_case(format, case, start, line_end):
    text = start + case["text"].replace("\n", line_end)
    document = parse(text, format)
    assert (document.text, len(document.prose)) == (text, len(text))
    assert stretches(document) == case["prose"]
    for key in case.keys() - {"text", "prose"}:
        assert getattr(document, key) == (tuple(case[key]) if isinstance(case[key], list) else case[key])


def test_an_entity_is_its_character_and_glue():
    assert parse("caf&eacute;!", "html").prose == "café" + GLUE * 7 + "!"


def test_a_given_title_wins():
    assert parse("# Tea", "markdown", title="Milk").title == "Milk"


@pytest.mark.parametrize(
    ("text", "format", "error", "cause"),
    [
        ("a", "pdf", InputError, "unknown document format"),
        ("<feed/>", "ntcir", InputError, "no <bdy>"),
        ("<bdy>a<ref>1", "ntcir", InputError, "never closed"),
        ('<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><bdy>&b;</bdy>', "ntcir", LimitError, "entities"),
        ("> " * 5000 + "a", "markdown", LimitError, "nested too deeply"),
        ("> # a\nb\n" * 8000, "markdown", LimitError, "no blank line"),
    ],
    ids=["format", "other-xml", "cut-off", "entity-bomb", "deep-quotes", "tangled-quotes"],
)
def test_refusals(text, format, error, cause):
    with pytest.raises(error, match=cause):
        parse(text, format)


def test_the_size_limit():
    with pytest.raises(LimitError, match="10,000,000"):
        parse("a" * (MAX_CHARACTERS + 1))
    with pytest.raises(LimitError, match="500,000 lines"):
        parse("a\n" * 500_001)


@pytest.mark.parametrize(
    ("format", "opening", "closing"),
    [("wikitext", "{{a|", "}}"), ("wikitext", "[[a|", "]]"), ("markdown", "[", "]"), ("html", "<code>", "</code>")],
)
def test_deep_nesting_needs_no_recursion(format, opening, closing):
    assert stretches(parse(f"Paris {opening * 20_000}Rome{closing * 20_000} Oslo", format)) == ["Paris", "Oslo"]
