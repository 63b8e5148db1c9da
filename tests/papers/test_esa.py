"""Explicit Semantic Analysis, on five pages of three words each."""

from math import hypot, log

import pytest
from pytest import approx

from linker.linking.papers.esa import opening
from tests.papers.corpora import hide, pairs, ranked, signal

PAGES = {
    "Planet": "orbit crater probe",
    "Element": "metal vapor probe",
    "Sun": "[[Planet|mercury]] orbit star",
    "Thermometer": "[[Element|mercury]] metal glass",
    "Lamp": "[[Element|mercury]] vapor glass",
}
TEXT = "metal glass. mercury orbit crater."
ENGLISH = ["mercury", "orbit", "crater", "probe", "metal", "vapor", "star", "glass"]
WORDS = {
    "en": ENGLISH,
    "zh": ["水星", "轨道", "陨坑", "探测", "金属", "蒸气", "恒星", "玻璃"],
    "ja": ["水星", "軌道", "火口", "探査", "金属", "蒸気", "恒星", "硝子"],
    "ko": ["수성", "궤도", "구덩", "탐사", "금속", "증기", "항성", "유리"],
}

# All pages are equally long and repeat no word, so BM25 is a constant times the sum of the shared words' idf.
# That is ln(6 / (n + 0.5)) for a word in n of the five pages.
IDF1, IDF2, IDF3 = log(6 / 1.5), log(6 / 2.5), log(6 / 3.5)
# The dimensions are Planet, Element, Sun, Thermometer and Lamp.
SENTENCE = [IDF2 + IDF1, 0, IDF3 + IDF2, IDF3, IDF3]  # mercury orbit crater
PLANET = [IDF2 + IDF1 + IDF2, IDF2, IDF2, 0, 0]
ELEMENT = [IDF2, 3 * IDF2, 0, IDF2, IDF2]


def cosine(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True)) / hypot(*one) / hypot(*other)


def written_in(lang, text):
    for english, word in zip(ENGLISH, WORDS[lang], strict=True):
        text = text.replace(english, word)
    return text


@pytest.fixture(scope="module")
def sky(build):
    return build({lang: {title: written_in(lang, text) for title, text in PAGES.items()} for lang in WORDS})


def similarities(sky, lang="en", **options):
    return signal(ranked(sky, "kmi-esa", written_in(lang, TEXT), source=lang, target=lang, **options), "similarity")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_cosine_of_the_anchors_sentence_and_the_concepts_opening(sky, lang):
    expected = {"Planet": cosine(SENTENCE, PLANET), "Element": cosine(SENTENCE, ELEMENT)}  # 0.890 and 0.347
    assert similarities(sky, lang) == approx(expected, abs=1e-4)


@pytest.mark.parametrize("lang", WORDS)
def test_the_sentence_overrules_the_commonest_sense(sky, lang):
    # The planet has 0.5 * 1/3 + 0.5 * 0.890 = 0.61, and the element 0.5 * 2/3 + 0.5 * 0.347 = 0.51.
    links = sky.link(written_in(lang, TEXT), source=lang, target=lang, method="kmi-esa")
    assert pairs(links) == [(WORDS[lang][0], "Planet"), (WORDS[lang][0], "Element")]


@pytest.mark.parametrize(("lang", "analyzer"), [("ja", "kuromoji"), ("ko", "nori")])
def test_morphological_fields_join_in_where_the_engine_has_them(sky, lang, analyzer):
    with sky.engine.recording() as requests:
        similarities(sky, lang)
    assert any(f"lead.{analyzer}" in request.console() for request in requests) == sky.engine.has_analyzer(analyzer)


def test_a_vector_keeps_its_best_dimensions(sky):
    # With one each, the sentence and the planet have only Planet, and the element only Element.
    assert similarities(sky, dimensions=1) == {"Planet": 1, "Element": 0}


def test_a_hidden_page_is_no_dimension(sky):
    found = similarities(sky, hidden=hide(sky, ("en", "Lamp")))
    assert found["Element"] == approx(cosine(SENTENCE[:4], ELEMENT[:4]), abs=1e-4)


@pytest.mark.parametrize(
    ("paragraphs", "kept"),
    [
        (["One. Two. Three. Four. Five. Six.", "Seven."], 1),
        (["One. Two. Three. Four.", "Five. Six.", "Seven."], 2),
        (["一。二。", "三。", "四。五。", "六。"], 3),
        (["One."], 1),
    ],
)
def test_paragraphs_are_added_up_to_five_sentences(paragraphs, kept):
    assert opening("\n".join(paragraphs), 5) == "\n".join(paragraphs[:kept])
