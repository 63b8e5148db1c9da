"""KMI's learned ranking: its features, its machine and its training."""

from math import exp, log

import numpy as np
import pytest
from pytest import approx

from linker import Linker
from linker.linking.papers.kmi import KmiLis
from linker.linking.papers.ranking_features import FEATURES
from linker.linking.papers.svm import fit
from linker.linking.papers.svm_training import Training, examples
from linker.linking.tasks import Task
from linker.links import Document
from tests.papers.corpora import hide, ranked, signal

# Things (depth 1) holds Drinks (2) and Animals (2). Drinks holds Teas (3), which holds Greens (4) and Drinks again.
CATEGORIES = {
    "Category:Drinks": "[[Category:Things]] [[Category:Teas]]",
    "Category:Animals": "[[Category:Things]]",
    "Category:Teas": "[[Category:Drinks]]",
    "Category:Greens": "[[Category:Teas]]",
}
ARTICLES = {
    "Sencha": "Drunk without [[milk]], far from a [[cow]], a [[rock]] or [[hay]]. [[Category:Greens]]",
    "Milk": "From a [[cow]] on [[hay]] by a [[rock]], not for [[sencha]]. [[Category:Drinks]]",
    "Cow": "Gives [[milk]], and likes no [[sencha]], no [[grass]] and no rock. [[Category:Animals]]",
    "Rock": "Is not [[hay]]. [[Category:Minerals]]",
}
TEXT = "milk cow milk sencha rock hay milk"  # 34 characters


def dump(pages):
    entries = "".join(
        f"<page><title>{title}</title><ns>{14 * (':' in title)}</ns><id>{number}</id>"
        f"<revision><text>{text}</text></revision></page>\n"
        for number, (title, text) in enumerate(pages.items(), 1)
    )
    return f'<mediawiki xml:lang="en">\n<siteinfo><dbname>enwiki</dbname></siteinfo>\n{entries}</mediawiki>'


@pytest.fixture(scope="module")
def wiki(build):
    return build({}, dump=dump(ARTICLES | CATEGORIES))


def learned(linker, **options):
    return ranked(linker, "kmi-lis", TEXT, target="en", ranking="learned", **options)


def test_generality_is_the_depth_of_the_page(wiki):
    # Minerals has no page, so it is at the top. Hay has no page, so it is as deep as a page can be.
    assert signal(learned(wiki), "generality") == {"Milk": 3, "Cow": 3, "Sencha": 5, "Rock": 2, "Hay": 5}


def test_category_distance_is_the_shortest_path_over_twice_the_greatest_depth(wiki):
    steps = {
        "Sencha": 3,  # Teas, Greens, Sencha
        "Milk": 3,  # Teas, Drinks, Milk
        "Cow": 5,  # Teas, Drinks, Things, Animals, Cow
        "Rock": 6,  # Teas, Drinks, Things, the root, Minerals, Rock
        "Hay": 10,
    }
    found = signal(learned(wiki, categories=("Teas",)), "category_distance")
    assert found == approx({title: count / (2 * 5) for title, count in steps.items()})


def test_without_category_pages_only_a_shared_category_is_near(build):
    found = learned(build({}, dump=dump(ARTICLES)), categories=("Drinks",))
    assert set(signal(found, "generality").values()) == {2}
    assert signal(found, "category_distance") == {"Milk": 2 / 4, "Cow": 1, "Sencha": 1, "Rock": 1, "Hay": 1}


def test_tfidf_and_the_four_positions(wiki):
    # "milk" starts at 0, 9 and 30, and two of the four pages link Milk. Three link Hay.
    found = learned(wiki)
    assert (found["milk", "Milk"]["tfidf"], found["hay", "Hay"]["tfidf"]) == approx((3 * log(4 / 2), log(4 / 3)))
    names = ["first_position", "last_position", "mean_position", "position_distance"]
    assert [found["milk", "Milk"][name] for name in names] == approx([0, 30 / 34, 13 / 34, 30 / 34])
    assert [found["cow", "Cow"][name] for name in names] == approx([5 / 34, 5 / 34, 5 / 34, 0])


def test_the_machine_finds_the_optimum():
    # Standardised, the rows are -1 and 1. w²/2 + 2 (1 - w)² is least at w = 4/5. A constant says nothing.
    features = {"x": np.array([10.0, 30.0]), "constant": np.array([7.0, 7.0])}
    shares = fit(features, np.array([False, True]), cost=1).shares(features)
    assert np.array([shares["x"], shares["constant"], shares["base"]]) == approx(
        np.array([[-0.8, 0.8], [0, 0], [0, 0]])
    )


def test_the_score_is_the_logistic_of_the_chosen_features_shares(wiki):
    for parameters, names in (({}, FEATURES), ({"features": "tfidf,generality"}, ("tfidf", "generality"))):
        found = learned(wiki, **parameters)
        assert list(found["milk", "Milk"]["shares"]) == [*names, "base"]
        scores = [1 / (1 + exp(-sum(values["shares"].values()))) for values in found.values()]
        assert [values["score"] for values in found.values()] == approx(sorted(scores, reverse=True))


def lessons(linker, hidden=()):
    """By page, each training row's term, anchor probability and label."""
    task = Task(Document("", ""), "en", "en", hidden=hidden)
    training = Training(KmiLis(top_up=False).disambiguate, FEATURES, 100, 1, 1.0, "")
    return {
        senses.candidates.task.document.title: {
            senses.candidates.mentions.terms[senses.candidates.term[row]]: (probability, label)
            for row, probability, label in zip(senses.rows, senses.signals["anchor_probability"], labels, strict=True)
        }
        for senses, labels in linker.consult(lambda collection: list(examples(collection, task, training)))
    }


def test_a_training_page_does_not_see_its_own_links(wiki):
    # Only Cow itself links "grass". With Cow, the probability of "rock" would be 2/3.
    assert lessons(wiki)["Cow"] == {"milk": (1, True), "sencha": (1, True), "rock": (1, False)}


def test_training_neither_draws_nor_counts_hidden_pages(wiki):
    hidden = hide(wiki, ("en", "Sencha"))
    assert lessons(wiki, hidden).keys() == {"Milk", "Cow"}
    assert lessons(wiki, hidden)["Cow"] == {"sencha": (1, True), "rock": (1, False)}
    assert (
        learned(wiki, hidden=hidden)["milk", "Milk"]["shares"]["base"]
        != learned(wiki)["milk", "Milk"]["shares"]["base"]
    )


def test_another_client_finds_the_trained_ranker(wiki, engine_url):
    def drew_pages(linker):
        with linker.engine.recording() as requests:
            found = learned(linker, seed=7)
        return any('"range"' in request.console() for request in requests), found

    drew, found = drew_pages(wiki)
    with Linker(engine_url, wiki.index) as other:
        assert drew and drew_pages(other) == (False, found)
