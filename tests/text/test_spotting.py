import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from linker.text.characters import decode
from linker.text.counting import count_terms
from linker.text.folding import fold, fold_term, fold_terms
from linker.text.lexicon import Lexicon, hash_terms
from linker.text.spotting import Spots, base_form, nested, spot

NEUTRAL = "xx"  # a language with no particles, inflections or function characters
LETTERS = "ab1 -東京のがカナ서울"
AWKWARD = [*"aB  -İßﬁé\u00adＰｶ한綠茶😀𠮷\t", "e\u0301", "q\u0323\u0307", "ｶﾞ", "\u1112\u1161", "\u1112\u1161\u11ab"]
RUNS = re.compile("[ab1]+|[カナ]+|[서울]+")


def numbered(terms):
    lexicon = Lexicon.of([terms])
    return lexicon, dict(zip(lexicon.find(hash_terms(terms))[0].tolist(), terms, strict=True))


def mentions(text, terms, lang):
    """Each mention's offsets in the text, and its term."""
    lexicon, names = numbered(terms)
    folded = fold(text, lang)
    spots = spot(folded.codes, lexicon, lang)
    starts, ends = folded.span(spots.starts, spots.ends)
    return sorted(zip(starts.tolist(), ends.tolist(), map(names.get, spots.terms.tolist()), strict=True))


def naive_mentions(text, terms):
    """Tries every term at every place."""
    within_word = {at for run in RUNS.finditer(text) for at in range(run.start() + 1, run.end())}
    piece = {at for run in re.finditer("[東京]{2,}|[のが]{2,}", text) for at in range(*run.span())}
    piece |= {counter.start() for counter in re.finditer("(?<=[0-9])[東京のが]", text)}
    return sorted(
        (at, at + len(term), term)
        for term in terms
        for at in range(len(text))
        if text.startswith(term, at) and not {at, at + len(term)} & within_word and not (len(term) == 1 and at in piece)
    )


@st.composite
def text_and_terms(draw, letters):
    """A text, and names that are mostly pieces of it."""
    text, other = (draw(st.lists(st.sampled_from(letters), max_size=size)) for size in (40, 3))
    slices = draw(st.lists(st.tuples(st.integers(0, len(text)), st.integers(1, 6)), max_size=20))
    return "".join(text), ["".join(other), *("".join(text[at : at + size]) for at, size in slices)]


def terms_of(names, lang):
    return sorted(set(fold_terms(names, lang)) - {""})


@given(text_and_terms(LETTERS))
@example(("a-b a-b-a 東京東 カナの서울", ["a", "a-b", "b a", "東", "東京", "京東", "カ", "カナ", "の", "서", "서울"]))
def test_agrees_with_a_naive_matcher(case):
    text, terms = re.sub(" +", " ", case[0]), terms_of(case[1], NEUTRAL)
    assert mentions(text, terms, NEUTRAL) == naive_mentions(text, terms)


@given(text_and_terms(AWKWARD), st.sampled_from([NEUTRAL, "zh"]))
def test_the_slice_at_a_mention_folds_to_its_term(case, lang):
    text, names = case
    for start, end, term in mentions(text, terms_of(names, lang), lang):
        assert fold_term(text[start:end], lang) == term


@pytest.mark.parametrize(
    ("lang", "text", "terms", "found"),
    [
        ("en", "Parisian paris_x Paris2 Paris's", ["paris"], ["Paris"]),
        ("en", "New York City", ["new york", "york", "new york city hall"], ["New York", "York"]),
        ("en", "green\ntea", ["green tea"], []),
        ("en", "Cities, buses and green teas", ["city", "bus", "green tea"], ["Cities", "buses", "green teas"]),
        ("en", "it is as was", ["i", "a"], []),
        ("en", "C++ and .NET", ["c++", ".net"], ["C++", ".NET"]),
        ("ko", "서울에서는 학생들이 서울대를", ["서울", "학생"], ["서울", "학생"]),
        ("ko", "Python으로", ["python"], ["Python"]),
        ("ja", "パリジャンとパリの金属と金", ["パリ", "金"], ["パリ", "金"]),
        ("zh", "Python是金的，金属不是", ["python", "金", "是"], ["Python", "金"]),
        ("zh", "茶\u0301", ["茶"], ["茶\u0301"]),  # a stray mark is never cut from its character
        ("en", "", ["tea"], []),
        ("en", "tea", [], []),
    ],
)
def test_boundaries_and_endings(lang, text, terms, found):
    assert [text[start:end] for start, end, _ in mentions(text, terms, lang)] == found


def test_an_inflected_mention_knows_its_base_form():
    codes = fold("big cities", "en").codes
    [inflection] = spot(codes, Lexicon.of([["big city"]]), "en").inflections
    assert base_form(decode(codes), inflection, "en") == "big city"


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1, 4), st.booleans()), min_size=1))
def test_nested_mentions_are_those_inside_a_longer_covering_one(rows):
    starts, sizes, covering = map(np.array, zip(*rows, strict=True))
    expected = [
        any(covers and at <= start and start + size <= at + length and length > size for at, length, covers in rows)
        for start, size, _ in rows
    ]
    assert nested(Spots(starts, starts + sizes, starts, starts), covering).tolist() == expected


def counts(pages, terms, lang):
    lexicon, names = numbered(terms)
    numbers, rows = count_terms(pages, lexicon, lang)
    return {names[number]: row for number, row in zip(numbers.tolist(), rows.tolist(), strict=True)}


def test_counts_are_documents_occurrences_and_capitals():
    pages = ["Tea, tea and TEA are green", "tea", "", "ßß 😀 Green tea, teas and a teapot"]
    assert counts(pages, ["tea", "green tea", "rice"], "en") == {"tea": [3, 5, 2], "green tea": [1, 1, 1]}
    assert counts(["서울은 서울대", "서울"], ["서울"], "ko") == {"서울": [2, 2, 0]}
    assert counts(["rice"], ["tea"], "en") == counts([], ["tea"], "en") == {}


@given(st.lists(text_and_terms(LETTERS), max_size=4))
def test_counts_agree_with_a_naive_matcher(cases):
    pages = [re.sub(" +", " ", text) for text, _ in cases]
    terms = terms_of([name for _, names in cases for name in names], NEUTRAL)
    found = [Counter(term for *_, term in naive_mentions(page, terms)) for page in pages]
    totals = sum(found, Counter())
    expected = {term: [sum(term in page for page in found), total, 0] for term, total in totals.items()}
    assert counts(pages, terms, NEUTRAL) == expected
