import tomllib
from pathlib import Path

import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fuzz import WIKITEXT, check_wikitext
from linker.sources.titles import Wiki, language_code, normalise_title
from linker.sources.wikitext import parse
from tests.sources.oracle import oracle_links

CASES = tomllib.loads(Path(__file__).with_name("wikitext.toml").read_text(encoding="utf-8"))


def links_of(article):
    return [[article.text[start:end], target] for start, end, target in article.links]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_case(case):
    article = parse(case["source"], Wiki(case.get("lang", "en")))
    assert article.text == case["text"]
    assert links_of(article) == case.get("links", [])
    assert article.categories == case.get("categories", [])
    assert article.disambiguation == case.get("disambiguation", False)
    assert [[local or "", *there] for local, *there in article.equivalents] == case.get("equivalents", [])


words = st.sampled_from(["Tea", "green tea", "茶", "𠮷野", "A (b)", "Q&A"])
links = st.builds("[[{}]]".format, words) | st.builds("[[{}|{}]]".format, words, words)
markup = st.recursive(
    words | links,
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["{} {}", "{} {{{{x|a={}}}}}", "{} <small>{}</small>", "{} <ref>Tea</ref> {}", "{} <!-- x --> {}"]
        ),
        inner,
        inner,
    ),
)


@given(markup)
def test_sound_markup_gives_the_links_that_mwparserfromhell_finds(source):
    assert links_of(parse(source, Wiki("en"))) == list(oracle_links(mwparserfromhell.parse(source), "en"))


@given(st.lists(st.sampled_from(WIKITEXT), max_size=30))
def test_spans_fit_the_text_whatever_the_markup(parts):
    check_wikitext("".join(parts))


@pytest.mark.parametrize(
    "opening", ["{{", "{{nowrap|", "[[", "[[File:a|", "<ref>", "<!--", "<nowiki>", "\n{|", "-{", "("]
)
def test_a_flood_of_open_markup_loses_no_link_after_it(opening):
    assert links_of(parse(opening * 20_000 + "\n\n[[Tea]].", Wiki("zh"))) == [["Tea", "Tea"]]


def test_templates_nested_past_the_limit_are_dropped():
    assert parse("{{nowrap|a" * 20_000 + "}}" * 20_000, Wiki("en")).text == "a" * 40


@pytest.mark.parametrize(
    ("raw", "title"),
    [
        (" green__tea #Uses", "Green tea"),
        (":caf%C3%A9+au&nbsp;lait", "Café+au lait"),
        ("cafe\u0301\u200e", "Café"),
        ("ｔea", "Ｔea"),
        ("ß", "ß"),
        ("თბილისი", "თბილისი"),
        ("en : tea", "Tea"),
        ("カテゴリ:茶", "カテゴリ:茶"),
        *[(raw, None) for raw in ["", "#Uses", "talk:Tea", "ja:茶", "a<b", "../a", "..", "a~~~", "茶" * 86, "%FF"]],
    ],
)
def test_title(raw, title):
    assert normalise_title(raw, "en") == title


@pytest.mark.parametrize(
    ("raw", "code"), [(" EN", "en"), ("zh-CN", "zh"), ("zh_yue", "zh-yue"), ("simple", "simple"), ("English", None)]
)
def test_language_code(raw, code):
    assert language_code(raw) == code
