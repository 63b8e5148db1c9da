"""What holds for all seven methods."""

from itertools import product

import pytest

from linker import Linker
from linker.cli.demo import SAMPLE
from linker.errors import InputError
from linker.evaluation.backtest import Backtest
from linker.linking.methods import METHODS, choose_method
from tests.papers.corpora import TITLES, pairs, ranked, signal

PAPERS = [name for name in METHODS if name != "learned"]
SETTINGS = [*((name, {}) for name in PAPERS), ("kmi-esa", {"ranking": "learned"})]
every_method = pytest.mark.parametrize(("method", "parameters"), SETTINGS)


@every_method
def test_between_any_two_languages(farm, method, parameters):
    milk = {"en": "Milk", "ko": "우유", "de": "Milch"}  # German has titles only
    parameters = parameters | {"threshold": 0.05}  # 우유 is seldom an anchor
    for source, target in product(milk, repeat=2):
        options = {"source": source, "target": target, "method": method, "parameters": parameters}
        assert pairs(farm.link(milk[source], title="Tea", **options)) == [(milk[source], milk[target])]
        assert farm.link("", **options) == farm.link("nothing known", title="…", **options) == []


@pytest.fixture(scope="module")
def titles(build):
    return build({}, TITLES)


@every_method
def test_an_index_of_titles_alone(titles, method, parameters):
    links = titles.link("Kuh und Milch", source="de", target="ko", method=method, parameters=parameters)
    assert pairs(links) == [("Kuh", "암소"), ("Milch", "우유")]


@every_method
def test_a_document_links_the_same_alone_and_in_a_mixed_batch(sample, method, parameters):
    texts = [file.read_text(encoding="utf-8") for file in sorted((SAMPLE / "documents").iterdir())]
    options = {"target": "ko", "method": method, "parameters": parameters}
    alone = [sample.link(text, **options) for text in texts]
    assert all(alone)
    assert [linked.links for linked in sample.link_many(texts, **options)] == alone


@every_method
def test_a_backtest_finds_links(sample, method, parameters):
    chosen = choose_method(method, parameters)
    results = sample.consult(lambda collection: Backtest(collection, "en", 8).score(chosen, "ja", titled=True))
    assert any(right for result in results for _, right in result.links)


COUNT = 1500
KOREAN = [chr(0xAC00 + 2 * number) + chr(0xAC01 + 2 * number) for number in range(COUNT)]
ENGLISH = [f"w{number}x" for number in range(COUNT)]


@pytest.fixture(scope="module")
def large(build):
    """More titles than a query may have clauses. One page links them all, and 300 link the first."""

    def pages(words):
        linked = [f"[[{word}|{word}]]" for word in words]
        hub = {f"Page {number}": " ".join([linked[0], *linked[1 + number : 3 + number]]) for number in range(300)}
        return {"All": " ".join(linked), words[0]: " ".join(words)} | hub

    return build({"en": pages(ENGLISH), "ko": pages(KOREAN)}, [("en", "ko"), *zip(ENGLISH, KOREAN, strict=True)])


@pytest.mark.parametrize("method", ["kmi-esa", "kmi-lis", "kslp-1", "kslp-3", "kslp-5"])
@pytest.mark.parametrize(("source", "target"), [("en", "ko"), ("ko", "en")])
def test_a_long_document_keeps_to_the_engines_limits_in_few_requests(large, engine_url, method, source, target):
    words = {"en": ENGLISH, "ko": KOREAN}[source]
    with Linker(engine_url, large.index) as fresh, fresh.engine.recording() as requests:
        found = ranked(fresh, method, " ".join(words), source=source, target=target, title=words[-1], threshold=0)
    assert len(found) == COUNT - 1
    assert max(signal(found, "similarity").values()) > 0
    assert len(requests) <= 16


def test_a_common_anchors_postings_are_sampled(large):
    with large.engine.recording() as requests:
        found = ranked(large, "kslp-2", ENGLISH[0], sample=30)
    scoring = next(request.body.decode() for request in requests if b"combined_fields" in (request.body or b""))
    assert 15 < scoring.partition('"values":[')[2].partition("]")[0].count(",") < 60  # of 301
    assert signal(found, "similarity") == {ENGLISH[0]: 1}


@pytest.mark.parametrize(
    ("method", "name", "value", "message"),
    [
        ("kmi-esa", "ranking", "oracle", "ranking must be one of probability, learned"),
        ("kmi-esa", "features", "depth", "a feature must be one of generality"),
        ("kmi-esa", "dimensions", "10001", "dimensions must be from 1 to 10000"),
        ("kmi-lis", "alpha", "nan", "alpha must be from 0 to 1"),
        ("kslp-5", "lambdas", "1,2", "each of lambdas must be from 0 to 1"),
        ("kslp-2", "text", "body", "text must be one of whole, lead"),
        ("kslp-2", "beta", "0.5", "has no parameter 'beta'"),
    ],
)
def test_a_bad_parameter_is_named(method, name, value, message):
    with pytest.raises(InputError, match=message):
        choose_method(method, {name: value})
