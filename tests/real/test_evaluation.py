"""Agreement with the outputs of NTCIR's own evaluator and checker."""

import json
import re

import pytest
from lxml import etree

from linker.errors import InputError
from linker.evaluation.checker import anchor_fault, check_run
from linker.evaluation.metrics import MEASURES
from linker.evaluation.qrels import read_qrels
from linker.evaluation.runs import read_run
from linker.evaluation.scoring import Settings, evaluate
from linker.evaluation.writers import write_ntcir
from linker.links import Document, Link, LinkedDocument, Target


@pytest.fixture
def ntcir(shared_data):
    return shared_data / "ntcir9"


@pytest.mark.parametrize("rules", ["2011", "2013"])
@pytest.mark.parametrize("number", range(76))
def test_agrees_with_the_official_evaluator(ntcir, number, rules):
    cases = json.loads((ntcir / "vectors/expected.json").read_text())["cases"]
    assert len(cases) == 76
    case = cases[number]
    official = case["official"][rules]
    run, qrels = read_run(ntcir / case["run"]), read_qrels(ntcir / case["qrels"])
    settings = Settings(case["level"], rules, ntcir / case["topics"], submitted_only=case["average_over"] != "all")
    if official.get("scores") is None:  # it crashed or gave no result
        with pytest.raises(InputError, match=r"unknown topic|no anchor"):
            evaluate(run, qrels, settings=settings)
        return
    mean = evaluate(run, qrels, settings=settings).mean
    lmap, *others = official["scores"]
    assert -1e-12 <= lmap - mean.lmap < 1e-5, case["id"]  # it adds a random amount below 1e-5
    assert [mean.measures[name] for name in MEASURES[1:]] == pytest.approx(others, abs=1e-12), case["id"]
    assert mean.curve == pytest.approx(official["curve"], abs=1e-12), case["id"]


def test_agrees_with_the_official_checker(ntcir):
    folder = ntcir / "vectors/validator"
    verdicts = re.findall(r"\(\d+:\d+\): (ok|error)", (folder / "official-output.txt").read_text())
    anchors = read_run(folder / "run.xml").topics["905"]
    topic = (folder / "topics/905.xml").read_bytes()
    assert len(verdicts) == 13
    assert ["error" if anchor_fault(anchor, topic) else "ok" for anchor in anchors] == verdicts


def test_a_written_submission_passes_the_schema_and_scores_as_its_source(ntcir, tmp_path):
    """The assessors' own spans, written as links, come back as the same spans after two changes of unit."""
    topics, qrels = ntcir / "topics/test", read_qrels(ntcir / "qrels/manual/A2BWikiManualResultSet-E2J.xml")
    documents = []
    for topic, judged in qrels.topics.items():
        text = (topics / f"{topic}.xml").read_bytes().decode()
        links = [Link(text[a:b], a, b, 1, "", Target("ja", "茶 & <湯>", id_, None)) for (a, b), id_ in judged.anchors]
        links.append(Link(text[:5], 0, 5, 0, "", Target("ja", "緑茶", None, None)))
        documents.append(LinkedDocument(Document(text, text, topic, judged.name), "en", "ja", links))
    path = tmp_path / "run.xml"
    path.write_text("".join(write_ntcir(documents)), encoding="utf-8")
    etree.XMLSchema(file=ntcir / "schemas/CrosslinkSubmissionSchema.xsd").assertValid(etree.parse(path))
    assert check_run(read_run(path), topics) == []
    result = evaluate(read_run(path), qrels, settings=Settings("a2f", "corrected", topics))
    assert result.by_topic() == [float(bool(judged.anchors)) for judged in qrels.topics.values()]
