"""What gets a link, where, and to what."""

import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker.documents import add_links, parse
from linker.text.folding import fold_term

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
SPELLINGS = {
    "Paris": "パリ",
    "ＴＯＫＹＯ": "東京都",
    "İzmir": "イズミル",
    "cafe\u0301": "カフェ",
    "Se\u00adoul": "ソウル",
}


@pytest.mark.parametrize("name", CASES["texts"])
def test_texts(atlas, name):
    options = {"source": "en", "target": "ja"} | CASES["texts"][name]
    text, expected = "", []
    for plain, anchor, target in re.findall("([^⟦]*)(?:⟦(.*?)→(.*?)⟧)?", options.pop("text")):
        text += plain + anchor
        if anchor:
            expected.append((len(text) - len(anchor), len(text), anchor, target))
    links = atlas.link(text, **options)
    assert sorted((link.start, link.end, link.anchor, link.target.title) for link in links) == expected


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.text("ßﬁİ㍿😀𠮷ｶﾞ\u0301\u200d\t\r\n '", max_size=8), st.sampled_from(list(SPELLINGS))), min_size=1
    )
)
def test_the_slice_at_a_links_offsets_is_its_anchor(atlas, parts):
    text, firsts = "", {}
    for noise, name in parts:
        text += f"{noise}, "
        firsts.setdefault(SPELLINGS[name], (len(text), len(text) + len(name)))
        text += f"{name}, "
    links = atlas.link(text, source="en", target="ja")
    assert {link.target.title: (link.start, link.end) for link in links} == firsts
    for link in links:
        assert text[link.start : link.end] == link.anchor
        assert fold_term(link.anchor, "en") == fold_term(link.concept, "en")


def test_overlapping_candidates_give_markup_that_does_not_overlap(atlas):
    [linked] = atlas.link_many([parse("A green tea garden.", "wikitext")], source="en", target="en")
    assert {"green tea", "tea garden"} <= {link.anchor for link in linked.links}
    assert add_links(linked, "wikitext", min_score=0) in ("A [[green tea]] garden.", "A green [[tea garden]].")


@pytest.mark.parametrize("name", CASES["paths"])
def test_the_language_step(atlas, name):
    path = tuple(tuple(step.split(":")) for step in CASES["paths"][name])
    links = atlas.link(path[0][1], source="en", target="ko")
    found = [(link.concept, link.target.title, link.path) for link in links]
    assert found == ([(path[0][1], path[-1][1], path)] if len(path) > 1 else [])


def test_the_dictionary_does_not_override_a_stated_link(atlas):
    assert atlas.link("Level", source="en", target="ko")[0].path == (("en", "Level"), ("ko", "수평계"))


def test_a_guess_scores_less_than_a_stated_link_and_kmi_makes_none(atlas):
    scores = {link.anchor: link.score for link in atlas.link("Sickle and Loom", source="en", target="ko")}
    assert scores["Sickle"] < scores["Loom"]
    assert not atlas.link("Sickle", source="en", target="ko", method="kmi-lis")


@pytest.mark.parametrize(
    ("source", "text", "anchor", "target"),
    [
        ("en", "Mercury is the smallest planet, and its orbit is closest to the Sun.", "Mercury", "수성"),
        ("en", "Mercury is a liquid metal, a toxic chemical element once used in thermometers.", "Mercury", "수은"),
        ("en", "The python is a large snake that squeezes its prey.", "python", "비단뱀속"),
        ("en", "I write software in Python, a programming language.", "Python", "파이썬"),
        ("en", "Jakarta lies on Java, an island of Indonesia with many volcanoes.", "Java", "자와섬"),
        ("en", "A compiler turns Java programs into bytecode for a virtual machine.", "Java", "자바 (프로그래밍 언어)"),
        ("ja", "金は黄色く輝く金属の元素である。", "金", "금"),
        ("ja", "金は女真族が中国の北部に建てた王朝である。", "金", "금나라"),
    ],
)
def test_the_context_chooses_the_sense(sample, source, text, anchor, target):
    links = sample.link(text, source=source, target="ko")
    assert next(link.target.title for link in links if link.anchor == anchor) == target


def test_a_soft_line_break_after_a_chinese_anchor_is_no_part_of_it(sample):
    text = "我住在首尔\n市中心。"
    links = sample.link(text, source="zh", target="en", format="markdown")
    assert [(link.anchor, text[link.start : link.end]) for link in links] == [("首尔", "首尔")]
