"""Agreement with the outputs of NTCIR's own evaluator and checker."""

import json

import pytest

from linker.errors import InputError
from linker.evaluation.metrics import MEASURES
from linker.evaluation.qrels import read_qrels
from linker.evaluation.runs import read_run
from linker.evaluation.scoring import Settings, evaluate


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
