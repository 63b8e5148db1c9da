import ir_measures
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ir_measures import AP, IPrec, P, Rprec, nDCG
from scipy import stats

from linker.evaluation.metrics import multiset_union, score_files, score_graded
from linker.evaluation.thresholds import calibration_error, precision_recall, recall_at_precision
from linker.evaluation.uncertainty import mean_interval, paired_test

TARGETS = st.integers(0, 30).map(str)
LINKS = [(0.9, True), (0.8, False), (0.8, True), (0.3, False)]


@given(st.lists(TARGETS, min_size=1, unique=True), st.dictionaries(TARGETS, st.integers(1, 4), min_size=1))
def test_corrected_and_graded_scores_agree_with_trec_eval(ranked, grades):
    scores = score_files(ranked, grades)
    ours = {
        AP: scores.lmap,
        Rprec: scores.measures["R-Prec"],
        P @ 10: scores.measures["P@10"],
        IPrec @ 1.0: scores.curve[-1],
    }
    ours[nDCG] = score_graded(ranked, grades)["nDCG"]
    run = {"1": {target: float(-rank) for rank, target in enumerate(ranked)}}
    assert ours == pytest.approx(ir_measures.calc_aggregate(list(ours), {"1": grades}, run))


@given(st.dictionaries(TARGETS, st.integers(1, 4), min_size=1))
def test_the_ideal_order_has_graded_scores_of_one(grades):
    assert score_graded(sorted(grades, key=grades.get, reverse=True), grades) == pytest.approx({"nDCG": 1, "Q": 1})


def test_the_2013_rules_count_1250_relevant_targets():
    scores = score_files(range(1499, -1, -1), range(1500), "2013")
    assert scores.measures["R-Prec"] == 1500 / 1250
    assert scores.lmap == pytest.approx(sum(hit / (250 + hit) for hit in range(1, 1251)) / 1250)
    assert score_files(range(1499, -1, -1), range(1500), "2011").lmap == 1


def test_each_language_grades_a_target_once():
    assert multiset_union([["tea", "tea", "milk"], ["tea"]]) == {"tea": 2, "milk": 1}


def test_precision_and_recall_keep_tied_scores_together():
    points = precision_recall(LINKS, true_links=4)
    found = [(point.threshold, point.links, point.precision, point.recall) for point in points]
    assert found == [(0.9, 1, 1, 1 / 4), (0.8, 3, 2 / 3, 1 / 2), (0.3, 4, 1 / 2, 1 / 2)]
    assert [recall_at_precision(points, precision) for precision in (0.6, 0.9, 1.1)] == [1 / 2, 1 / 4, 0]
    assert [point.links for point in precision_recall(LINKS, 4, [0.5, 0.95])] == [0, 3]


def test_calibration_error():
    assert calibration_error(LINKS) == pytest.approx((0.1 + 0.6 + 0.3) / 4)
    assert calibration_error([(1.0, True), (0.5, True), (0.5, False)]) == 0


@pytest.mark.parametrize(("topics", "tolerance"), [(8, 1e-9), (15, 0.01)])
def test_the_paired_test_agrees_with_scipy(topics, tolerance):
    first, second = [n * 7 % 10 / 10 + 0.15 for n in range(topics)], [n * 3 % 11 / 11 for n in range(topics)]
    exact = stats.permutation_test(
        (first, second), lambda a, b, axis: (a - b).mean(axis), permutation_type="samples", n_resamples=2**topics
    )
    assert paired_test(first, second).p == pytest.approx(exact.pvalue, abs=tolerance)
    assert paired_test(first, first).p == 1


def test_the_interval_is_seeded_and_near_the_normal_one():
    values = [n / 199 for n in range(200)]
    interval, margin = mean_interval(values), 1.96 * stats.sem(values)
    assert (interval.low, interval.mean, interval.high) == pytest.approx((0.5 - margin, 0.5, 0.5 + margin), abs=0.003)
    assert interval == mean_interval(values) != mean_interval(values, seed=1)
