"""Training and backtests, on the generated collection."""

import random
import re
from dataclasses import dataclass
from statistics import mean

import pytest

from linker import Linker
from linker.evaluation.backtest import Backtest
from linker.linking.methods import METHODS
from tests.linking.corpora import (
    COMMONPLACES,
    NAMES,
    SUBJECTS,
    generated_pages,
    generated_sources,
    unseen_articles,
    unseen_links,
    write,
)

SAMPLED = 16


def rankers(status):
    return {entry["lang"]: entry["ranker"] for entry in status["languages"]}


def mean_average_precision(rankings, source, target):
    precisions = []
    for links, (_, linked) in zip(rankings, unseen_articles(source), strict=True):
        right = {NAMES[target][n] for n in linked}
        ranks = [rank for rank, link in enumerate(links, 1) if link.target.title in right]
        precisions.append(sum(found / rank for found, rank in enumerate(ranks, 1)) / len(right))
    return mean(precisions)


@dataclass
class Story:
    """An index that was built with --no-train, and then trained."""

    linker: Linker
    untrained_status: dict
    untrained_links: list


@pytest.fixture(scope="module")
def story(engine_url, new_index_name, tmp_path_factory, cli):
    with Linker(engine_url, new_index_name()) as linker:
        built = cli("build", "--no-train", "--index", linker.index, *generated_sources(tmp_path_factory.mktemp("a")))
        assert built.returncode == 0, built.stderr
        story = Story(linker, linker.status(), unseen_links(linker, "en", "ja"))
        trained = cli("train", "--index", linker.index)
        assert re.search(r"(?m)^en .* learned$", trained.stdout), trained.stderr
        linker.status()
        yield story


def test_status_tells_the_ranker_in_use(story, sample):
    assert set(rankers(story.untrained_status).values()) == {"smoothed prior"}
    assert any("run `linker train`" in warning for warning in story.untrained_status["warnings"])
    status = story.linker.status()
    assert rankers(status) == {"en": "learned", "ja": "learned", "ko": "borrowed"}
    assert not any("prior" in warning for warning in status["warnings"])
    assert set(rankers(sample.status()).values()) == {"smoothed prior"}
    assert any("too small to train on" in warning for warning in sample.status()["warnings"])


def test_the_trained_ranker_beats_the_smoothed_prior(story):
    prior = mean_average_precision(story.untrained_links, "en", "ja")
    assert mean_average_precision(unseen_links(story.linker, "en", "ja"), "en", "ja") > max(prior + 0.15, 0.9)


def test_a_language_with_only_titles_borrows(story):
    # 8 of a text's 18 names are right, so chance gives about 0.53, and knowing the commonplaces about 0.65.
    assert mean_average_precision(unseen_links(story.linker, "ko", "en"), "ko", "en") > 0.8


def test_the_same_pages_in_another_order_rank_alike(story, engine_url, index_name, tmp_path):
    *_, titles = generated_sources(tmp_path)
    pages = generated_pages("en") + generated_pages("ja")
    random.Random(0).shuffle(pages)
    with Linker(engine_url, index_name) as other:
        other.build([titles, write(tmp_path / "b.jsonl", pages[:100]), write(tmp_path / "a.jsonl", pages[100:])])
        for pair in (("en", "ja"), ("ja", "ko"), ("ko", "en")):
            assert unseen_links(other, *pair) == unseen_links(story.linker, *pair)


def relinked(page):
    """The same text with other links: wrong targets, new anchors, and a title that nothing else names."""
    dice = random.Random(page["title"])
    names = [NAMES[page["lang"]][n] for n in [*SUBJECTS, *COMMONPLACES]]
    spans = [match.span() for match in re.finditer("|".join(names), page["text"])]
    links = [[start, end, dice.choice(names)] for start, end in dice.sample(spans[1:], 12)]
    return page | {"links": [*links, [0, 2, "Aaa"], [3, spans[0][1], dice.choice(names)]]}


@pytest.fixture(scope="module")
def twins(story, engine_url, new_index_name, tmp_path_factory):
    """Backtests of two indexes that differ only in the links of the sampled pages and of their equivalents."""
    one = Backtest(story.linker.consult(lambda index: index), "en", SAMPLED)
    subjects = {NAMES["en"].index(page.title) for page in one.pages}

    def pages_of(lang):
        return [relinked(page) if n in subjects else page for n, page in enumerate(generated_pages(lang))]

    with Linker(engine_url, new_index_name()) as linker:
        linker.build(generated_sources(tmp_path_factory.mktemp("b"), pages_of))
        other = Backtest(linker.consult(lambda index: index), "en", SAMPLED)
        assert [page.title for page in other.pages] == [page.title for page in one.pages]
        assert other.answers("ja") != one.answers("ja")
        yield one, other


def backtested(test, collection, method="learned", target="ja", titled=True):
    outcomes = test.outcomes(METHODS[method], target, titled=titled, collection=collection)
    links = [outcome.linked.links for outcome in outcomes]
    assert any(links)
    return links


@pytest.mark.parametrize(("target", "titled"), [("ja", True), ("ja", False), ("ko", True)])
@pytest.mark.parametrize("method", METHODS)
def test_a_backtest_sees_none_of_the_sampled_pages_links(twins, method, target, titled):
    one, other = (backtested(test, test.retrained, method, target, titled) for test in twins)
    assert one == other


def test_the_twins_differ_without_retraining(twins):
    one, other = (backtested(test, test.index) for test in twins)
    assert one != other


def test_the_twins_differ_without_hiding(twins):
    class Unhidden(Backtest):
        hidden = ()

    one, other = (backtested(Unhidden(test.index, "en", SAMPLED), test.retrained) for test in twins)
    assert one != other


def test_the_backtest_command(story, cli):
    result = cli("backtest", "--index", story.linker.index, "--from", "en", "--to", "ja", "--pages", 8)
    rows = re.findall(r"en -> ja +learned +(known title|unknown document) +8 +([\d.]+)", result.stdout)
    assert [case for case, _ in rows] == ["known title", "unknown document"], result.stderr
    assert all(0.5 < float(score) <= 1 for _, score in rows)
