import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.text.characters import decode
from linker.text.folding import fold, fold_term, fold_terms, unify_script

AWKWARD = st.text("aB İßﬁé\u0301\u00ad\u200dＰｶﾞ한\u1112\u1161\u11ab綠😀𠮷™’\t\r\n", max_size=30)


@pytest.mark.parametrize(
    ("lang", "spelling", "term"),
    [
        ("en", "PARIS", "paris"),
        ("en", "Ｐａｒｉｓ", "paris"),
        ("en", "İzmir", "izmir"),
        ("en", "Cafe\u0301", "café"),
        ("en", "ﬁsh", "fish"),
        ("en", "bar\u00adley", "barley"),
        ("en", "green \t\u00a0tea", "green tea"),
        ("en", "green\r\ntea", "green tea"),
        ("en", "People’s", "people's"),
        ("en", "1115–1234", "1115-1234"),
        ("en", ' "Heroes", ', "heroes"),
        ("en", "Java™", "java™"),
        ("en", "C++", "c++"),
        ("de", "Straße", "strasse"),
        ("ja", "ﾊﾟﾘ", "パリ"),
        ("ja", "ハ\u309aリ", "パリ"),
        ("ja", "葛\U000e0100飾", "葛飾"),
        ("ja", "「東京」", "東京"),
        ("zh", "綠茶", "绿茶"),
        ("zh", "《馬可·波羅》", "马可・波罗"),
        ("ko", "\u1109\u1165\u110b\u116e\u11af", "서울"),
        ("ko", "서우\u11af", "서울"),
    ],
)
def test_spellings_fold_to_their_term(lang, spelling, term):
    assert fold_term(spelling, lang) == term


def test_each_text_gives_one_term():
    assert fold_terms(["A\nB", "", "\u0301", "C\u2028D", "\0"], "en") == ["a b", "", "\u0301", "c d", ""]
    assert fold_terms([], "en") == []


def test_spans_lead_back_to_whole_characters():
    folded = fold("İ  ß e\u0301 😀", "en")
    assert decode(folded.codes) == "i ss é 😀"
    starts, ends = folded.span(np.array([0, 2, 3, 5, 7]), np.array([1, 3, 4, 6, 8]))
    assert list(zip(starts, ends, strict=True)) == [(0, 1), (3, 4), (3, 4), (5, 7), (8, 9)]


def test_only_chinese_changes_script():
    assert unify_script("Ｐython 軟體與綠茶", "zh") == "Ｐython 软体与绿茶"
    assert unify_script("東京", "ja") == "東京"


@given(AWKWARD | st.text(max_size=30), st.sampled_from(["en", "zh"]))
def test_every_folded_character_has_an_origin_in_order(text, lang):
    folded = fold(text, lang)
    origins = folded.origins.tolist()
    assert len(origins) == len(folded.codes) + 1
    assert origins == sorted(origins)
    assert origins[-1] == len(text)


@given(st.text("aÉéñ Åパガ한글서울", max_size=20))
def test_composition_makes_no_difference(text):
    assert fold_term(unicodedata.normalize("NFD", text), "en") == fold_term(text, "en")
