"""KSLP's equations. The counts of the corpus are in corpora.py."""

import pytest
from pytest import approx

from tests.papers.corpora import DICTIONARY, ENGLISH, KOREAN, TITLES, hide, pairs, ranked, signal, without_links

TEXT = "java milk"  # as a bag of translations: 자바 커피 우유
TITLES_TEXT = "farm cow milk cup pot"


def link(linker, method, text=TEXT, *, title=None, **parameters):
    return pairs(linker.link(text, source="en", target="ko", title=title, method=method, parameters=parameters))


def test_the_global_link_score_counts_occurrences(farm):
    found = ranked(farm, "kslp-2", "java milk cup")
    assert signal(found, "global_link_score") == approx({"자바": 5 / 6, "Milk": 3 / 5, "Cup": 1 / 2})


def test_equation_1(farm):
    # The pages titled Cup and Pot have the anchor "tea". Farm scores 0, which is under the threshold of 0.2.
    found = ranked(farm, "kslp-2", TITLES_TEXT, title="Tea")
    expected = {"Cup": 0.5 * 1 / 2 + 0.5, "Cow": 0.5 * 1, "Pot": 0.5 * 0 + 0.5, "Milk": 0.5 * 3 / 5}
    assert signal(found, "score") == approx(expected)
    assert list(signal(found, "score")) == list(expected)
    assert found["cup", "Cup"]["shares"] == {"global_link_score": 0.25, "local_link_score": 0.5}


def test_a_score_at_the_threshold_passes(farm):
    assert link(farm, "kslp-2", "milk cup", threshold=0.3) == [("milk", "우유")]


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({}, {"Cup": 1, "Pot": 1, "Milk": 0.5, "Cow": 0.25, "Farm": 0}),
        ({"lambdas": "0.9,0.4,0.3,0.2"}, {"Cup": 0.9, "Pot": 0.9, "Milk": 0.4, "Cow": 0.3, "Farm": 0.2}),
    ],
)
def test_equation_5(farm, parameters, expected):
    # Farm has the anchor "cow", Cow has "milk", Milk has "cup", and Cup has "tea".
    found = ranked(farm, "kslp-5", TITLES_TEXT, title="Tea", threshold=0, **parameters)
    assert signal(found, "local_link_score") == expected


def test_the_wiki_dictionary_comes_before_the_general_one(farm):
    # "milk" is a title, so its general translation is passed over. "java" is none, and 없는말 is no Korean title.
    # "white" is neither a title nor an anchor, so it is no keyword.
    found = link(farm, "kslp-1", "java milk white", threshold=0)
    assert sorted(found) == [("java", "자바"), ("java", "커피"), ("milk", "우유")]


def test_equation_2_on_whole_pages(farm):
    # The bag's three terms have one idf and all pages one length, so BM25 goes by how many of them a page has.
    # 자바 is an anchor in 화산, which has all three. 커피 and 우유 are anchors in 카페, which has two.
    assert signal(ranked(farm, "kslp-2", TEXT), "similarity") == approx({"자바": 3 / 3, "Milk": 2 / 3}, abs=1e-4)
    assert link(farm, "kslp-2") == [("java", "자바"), ("milk", "우유")]


def test_equation_2_on_first_paragraphs(farm):
    # Now 화산 has one of the terms, and 카페 still two.
    assert signal(ranked(farm, "kslp-3", TEXT), "similarity") == {"커피": 2 / 2, "Milk": 2 / 2}
    assert link(farm, "kslp-3") == [("java", "커피"), ("milk", "우유")]


def test_equation_2_takes_the_best_of_several_postings(farm):
    # The bag is "Milk" and "Cup", of which only "milk" is in a page with the anchor "milk": twice in the four words of
    # Cup, and twice in the three of Cow. "cup" is an anchor in Milk, of two words. The five pages have 18 words.
    def bm25(frequency, length, idf):
        return idf * frequency / (frequency + 1.2 * (0.25 + 0.75 * length / (18 / 5)))

    milk, cup = bm25(2, 3, 0.5390), bm25(1, 2, 0.8755)  # ln(6 / 3.5) and ln(6 / 2.5)
    found = ranked(farm, "kslp-2", "milk cup", target="en")
    assert signal(found, "similarity") == approx({"Milk": milk / cup, "Cup": 1}, abs=2e-4)


def test_a_translations_own_page_stands_in_where_the_target_has_no_links(build):
    linker = build({"en": ENGLISH, "ko": without_links(KOREAN)}, TITLES, DICTIONARY)
    # The page 커피 has two of the terms, 자바 one and 우유 none.
    assert signal(ranked(linker, "kslp-2", TEXT), "similarity") == {"커피": 1, "Milk": 0}


def test_equation_3_keeps_every_translation(farm):
    # The bag is (자바 1, 커피 1, 우유 1). The pages are 커피 (0, 2, 1), 자바 (1, 0, 0) and 우유 (0, 0, 0).
    assert signal(ranked(farm, "kslp-1", TEXT), "similarity") == {"커피": 3, "자바": 1, "Milk": 0}
    assert link(farm, "kslp-1") == [("java", "커피"), ("java", "자바"), ("milk", "우유")]


@pytest.mark.parametrize(("method", "local"), [("kslp-4", 0), ("kslp-5", 0.5)])
def test_equation_4(farm, method, local):
    expected = {"자바": 0.5 * (0.5 * 5 / 6) + 0.5 * 1, "Milk": 0.5 * (0.5 * 3 / 5 + 0.5 * local) + 0.5 * 2 / 3}
    found = ranked(farm, method, TEXT, title="Tea")
    assert signal(found, "score") == approx(expected, abs=1e-4)
    assert all(sum(values["shares"].values()) == approx(values["score"]) for values in found.values())


def test_the_threshold_of_run_4_is_on_the_unified_score(farm):
    # Milk's keyword score is 0.3, and its unified score 0.48.
    assert link(farm, "kslp-2", threshold=0.45) == []
    assert link(farm, "kslp-4", threshold=0.45) == [("java", "자바"), ("milk", "우유")]


def test_without_target_pages_the_unified_score_is_the_keyword_score(farm):
    assert signal(ranked(farm, "kslp-4", "milk cup", target="de"), "score") == {"Milk": 0.3, "Cup": 0.25}


def test_hidden_pages_give_no_topics_and_no_postings(farm):
    found = ranked(farm, "kslp-5", TITLES_TEXT, title="Tea", threshold=0, hidden=hide(farm, ("en", "Cup")))
    assert signal(found, "local_link_score") == {"Cup": 0, "Pot": 1, "Milk": 0, "Cow": 0, "Farm": 0}
    found = ranked(farm, "kslp-2", TEXT, hidden=hide(farm, ("ko", "화산")))
    assert signal(found, "similarity") == {"커피": 1, "Milk": 1}
