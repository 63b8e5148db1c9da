import json
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from linker.errors import InputError
from linker.evaluation.metrics import RECALL_LEVELS
from linker.evaluation.qrels import read_qrels
from linker.evaluation.runs import read_run
from linker.evaluation.scoring import Settings, evaluate, evaluate_documents
from linker.evaluation.titles import read_titles
from linker.evaluation.writers import write_ntcir

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
GROUPS = {"2011": ["2011", "official", "all"], "2013": ["2013", "official", "all"], "corrected": ["corrected", "all"]}
TITLES = "lang\tid\ttitle\nzh\t11\t綠茶\nzh\t12\tTea_&amp;_Milk\nja\t13\t水\n"


@pytest.mark.parametrize(
    ("name", "rules", "group"),
    [(name, rules, group) for name in CASES for rules in GROUPS for group in GROUPS[rules] if group in CASES[name]],
)
def test_case(files, name, rules, group):
    case = CASES[name]
    run, qrels = files.run(case["run"]), files.qrels(case["qrels"], incoming=case.get("incoming", True))
    settings = Settings(rules=rules, topics=files.folder, **case.get("settings", {}))
    mean = evaluate(read_run(run), read_qrels(qrels), settings=settings).mean
    found = mean.measures | {f"@{level:.2f}": value for level, value in zip(RECALL_LEVELS, mean.curve, strict=True)}
    expected = {measure: float(Fraction(value)) for measure, value in case[group].items()}
    assert {measure: found[measure] for measure in expected} == pytest.approx(expected)


def test_the_last_copy_of_a_topic_counts(files):
    result = evaluate_documents(
        [files.linked([("a", "11", "x")]), files.linked([("a", "99", "y"), ("b", "11", "x")])], files.qrels({"1": "11"})
    )
    assert result.mean.lmap == 1 / 2
    assert "topic 1 comes more than once" in result.notes[0]


def test_only_the_first_250_anchors_count_even_if_they_are_unusable(files):
    qrels, settings = read_qrels(files.qrels({"1": "a:11 b:12"})), Settings("a2f", topics=files.folder)
    run = read_run(files.run({"1": "far:1 " * 249 + "a:11 b:12"}))
    assert evaluate(run, qrels, settings=settings).mean.lmap == 1 / 2


def test_titles_match_across_case_script_and_escapes(files):
    linked = files.linked([("a", None, "绿茶"), ("b", None, "綠茶"), ("c", None, "水"), ("d", None, "tea & milk")])
    result = evaluate_documents([linked], files.qrels({"1": "11 12 13"}), files.write("titles.tsv", TITLES))
    assert result.mean.lmap == pytest.approx((1 + 2 / 3) / 3)  # 13 has no Chinese title, and still counts
    assert "1 of 3 relevant ids have no title" in result.notes[0]


def test_titles_overrule_the_ids_of_another_collection(files):
    linked = files.linked([("a", "11", "咖啡"), ("b", "77", "绿茶")])
    assert evaluate_documents([linked], files.qrels({"1": "11"}), files.write("t.tsv", TITLES)).mean.lmap == 1 / 2


def test_a_title_of_two_ids_finds_the_relevant_one_once(files):
    linked, titles = files.linked([("a", None, "绿茶")]), files.write("t.tsv", TITLES + "zh\t14\t绿茶\n")
    assert evaluate_documents([linked], files.qrels({"1": "14"}), titles).mean.lmap == 1
    assert evaluate_documents([linked], files.qrels({"1": "11 14"}), titles).mean.lmap == 1 / 2


def test_targets_without_ids_are_named_not_scored_as_zero(files):
    qrels = files.qrels({"1": "11"})
    with pytest.raises(InputError, match=r"no target has a page id.*--titles"):
        evaluate_documents([files.linked([("a", None, "绿茶")])], qrels)
    result = evaluate_documents([files.linked([("a", None, "水"), ("b", None, "火"), ("c", "11", "茶")])], qrels)
    assert result.mean.lmap == 1 / 3
    assert "2 of 3 targets have no page id" in result.notes[0]


@pytest.mark.parametrize("level", ["f2f", "a2f"])
def test_jsonl_and_ntcir_runs_of_the_same_links_score_the_same(files, level):
    linked = files.linked([("a", None, "绿茶"), ("b", "5", "Tea & milk"), ("a", None, "水")])
    qrels, titles = files.qrels({"1": "a:11 b:12"}), files.write("titles.tsv", TITLES)
    expected = evaluate_documents([linked], qrels, titles, level=level, topics=files.folder, rank_by="anchor").mean
    assert expected.lmap == pytest.approx(5 / 6 if level == "f2f" else 1)
    for text in (json.dumps(linked.to_dict()), "".join(write_ntcir([linked]))):
        from_file = evaluate(
            read_run(files.write("run", text)),
            read_qrels(qrels),
            read_titles(titles),
            Settings(level, topics=files.folder, rank_by="anchor"),
        )
        assert from_file.mean == expected


def test_jsonl_keeps_its_ranking_by_target(files):
    linked = files.linked([("a", "11", "x"), ("b", "12", "y"), ("a", "99", "z")])
    assert evaluate_documents([linked], files.qrels({"1": "11 12"})).mean.lmap == 1


def test_a_byte_order_mark_counts_in_qrels_but_not_in_links(files):
    linked, one_unit_on = files.linked([("a", "11", "x")], bom=True), files.qrels({"1": "b:11"})
    assert evaluate_documents([linked], one_unit_on, level="a2f", topics=files.folder).mean.lmap == 1
