from dataclasses import replace

import ir_measures
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from linker.errors import InputError
from linker.evaluation.checker import anchor_fault, check_run
from linker.evaluation.runs import Anchor, read_run
from linker.evaluation.writers import write_ntcir, write_trec
from linker.links import Document, Link, LinkedDocument, Target


def linked(text, links):
    made = [Link(text[a:b], a, b, 0.5, title, Target("ja", title, None, None)) for a, b, title in links]
    return LinkedDocument(Document(text, text, "1", 'Tea & "milk"'), "en", "ja", made)


def anchors_in(document):
    return etree.fromstring("".join(write_ntcir([document])).encode()).findall(".//anchor")


@given(st.text(st.sampled_from("a é茶🍵&<>\"'\n\r\t"), min_size=1), st.text(), st.data())
def test_any_span_is_written_as_its_bytes(text, title, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    [anchor] = anchors_in(linked(text, [(start, end, title)]))
    offset, length = int(anchor.get("offset")), int(anchor.get("length"))
    assert text.encode()[:offset].decode() == text[:start]
    assert text.encode()[offset : offset + length].decode() == text[start:end] == anchor.get("name")


def test_links_are_grouped_by_span_within_the_limits():
    links = [(start, start + 1, f"{start}/{sense}") for sense in range(7) for start in range(300)]
    anchors = anchors_in(linked("x" * 300, links))
    assert [anchor.get("offset") for anchor in anchors] == [str(start) for start in range(250)]
    assert [tofile.text for tofile in anchors[3]] == [f"title:3/{sense}" for sense in range(5)]


@pytest.mark.parametrize("bom", [False, True])
def test_a_submission_passes_the_checker(files, bom):
    document = files.linked([("a", "11", "茶"), ("c", None, "水")], bom=bom)
    run = read_run(files.write("run.xml", "".join(write_ntcir([document]))))
    assert len(run.topics["1"]) == 2
    assert check_run(run, files.folder) == []


@pytest.mark.parametrize(
    ("raw", "name", "passes"),
    [
        ("Green tea", "greenTEA", True),
        ("<it>oo</it>long", "oolong", True),
        ("R&amp;D", "R&D", True),
        ("5&nbsp;g", "5 g", False),
        ("black\ntea", "black tea", False),
        ("black\ntea", "black\ntea", True),
        ("tea", "sea", False),
    ],
)
def test_the_checkers_rules(raw, name, passes):
    assert (anchor_fault(Anchor((0, len(raw)), name, ()), raw.encode()) is None) == passes


def test_the_checker_reports_limits_and_spans_past_the_end(files):
    faults = check_run(read_run(files.run({"1": "a:1 " * 250 + "far:1,2,3,4,5,6"})), files.folder)
    assert faults == [
        "topic 1: 251 anchors, over the limit of 250",
        "topic 1: 'far' has more than 5 targets",
        "topic 1: 'far' has no span inside the topic",
    ]


def test_ir_measures_reads_a_trec_run_in_our_order(files):
    tied = [("a", "1", "x"), ("b", "9", "y"), ("c", "1", "x"), ("d", None, "green tea\u3000100%")]
    run = list(ir_measures.read_trec_run("".join(write_trec([files.linked(tied, id="my notes")]))))
    assert [(row.query_id, row.doc_id) for row in run] == [
        ("my%20notes", target) for target in ("1", "9", "title:green%20tea%E3%80%80100%25")
    ]
    assert ir_measures.calc_aggregate([ir_measures.RR], {"my%20notes": {"1": 1}}, run) == {ir_measures.RR: 1}


@pytest.mark.parametrize("write", [write_ntcir, write_trec])
def test_writers_stream_and_refuse_a_repeated_id(files, write):
    written = ""
    with pytest.raises(InputError, match="two documents have the id '1'"):
        for chunk in write(files.linked([("a", "4711", "x")]) for _ in range(2)):
            written += chunk
    assert "4711" in written


def test_a_submission_has_topics_and_one_target_language(files):
    with pytest.raises(InputError, match="at least one document"):
        list(write_ntcir([]))
    with pytest.raises(InputError, match="one target language"):
        list(write_ntcir([files.linked([]), replace(files.linked([], id="2"), target="ko")]))
