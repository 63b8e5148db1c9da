import json
import math
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker import InputError, Linker
from linker.cli.demo import SAMPLE
from linker.linking.methods import METHODS
from tests.explain.replay import console_requests

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))
ENGLISH = SAMPLE / "documents" / "en.txt"
WORDS = [
    "tea",
    "green",
    "Seoul",
    "Python",
    "Peking",
    "Beijing",
    "1964",
    "`",
    "東京",
    "京都",
    "都",
    "😀",
    " ",
    "\n",
    "ß",
    ".",
]


@pytest.mark.parametrize("name", CASES)
def test_the_verdict_on_a_phrase(sample, name):
    case = CASES[name]
    options = {"source": "en", "target": "ja"} | case.get("options", {})
    phrase = sample.explain(case["text"], anchor=case["anchor"], **options).phrases[0]
    assert (phrase.verdict, case["reason"] in phrase.reason) == (case["verdict"], True), phrase.reason


def test_counts_senses_and_the_path_through_a_pivot(sample):
    (phrase,) = sample.explain("Python has a thermometer.", source="en", target="ko", anchor="python").phrases
    record = sample.engine.request("GET", f"/{sample.index}-anchors/_doc/en:python")["_source"]
    assert (phrase.counts.links, phrase.counts.documents) == (record["links"], record["documents"])
    assert {sense.concept: sense.links for sense in phrase.senses if sense.links} == {
        sense["concept"]: sense["links"] for sense in record["senses"] if sense["links"]
    }
    (phrase,) = sample.explain("A thermometer.", source="en", target="ko").phrases
    assert phrase.senses[0].path == (("en", "Thermometer"), ("de", "Thermometer"), ("ko", "온도계"))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("source", "target"), [("en", "ko"), ("ja", "en"), ("zh", "zh"), ("ko", "en")])
def test_every_method_explains_the_links_that_it_makes(sample, method, source, target):
    text = (SAMPLE / "documents" / f"{source}.txt").read_text("utf-8")
    found = sample.explain(text, target=target, method=method, top=6)
    assert found.links == sample.link(text, target=target, method=method, top=6) != []
    senses = [sense for phrase in found.phrases for sense in phrase.senses]
    linked = [sense for sense in senses if sense.verdict == "linked"]
    assert {sense.link for sense in linked} == set(found.links)
    assert all(sense.signals and (sense.score, sense.path) == (sense.link.score, sense.link.path) for sense in linked)
    # What is said to be past --top gets its target when there is room.
    cut = {sense.path[-1] for sense in senses if "--top" in sense.reason}
    assert cut <= {link.path[-1] for link in sample.link(text, target=target, method=method)}


def test_a_models_shares_add_up_to_the_log_odds(trained):
    found = trained.explain(" ".join(f"Topic{number:03}" for number in range(0, 120, 7)), source="en", target="en")
    senses = [sense for phrase in found.phrases for sense in phrase.senses if sense.link]
    assert len(senses) > 5
    for sense in senses:
        odds = math.exp(sum(signal.share for signal in sense.signals))
        assert odds / (1 + odds) == pytest.approx(sense.score, abs=1e-3)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS), max_size=12), st.sampled_from(WORDS[:12]), st.sampled_from(["en", "ja"]))
def test_any_phrase_gets_a_verdict_at_its_own_place(sample, words, anchor, source):
    text = "".join(words)
    phrases = sample.explain(text, format="markdown", source=source, target="ko", anchor=anchor).phrases
    assert phrases
    for phrase in phrases:
        assert (phrase.verdict == "absent") == (anchor not in text)
        assert phrase.verdict == "absent" or text[phrase.start : phrase.end] == phrase.text


def test_an_empty_phrase_is_refused(sample):
    with pytest.raises(InputError, match="empty"):
        sample.explain("Tea", source="en", target="ja", anchor=" ")


@pytest.mark.parametrize("method", METHODS)
def test_the_requests_are_those_sent_and_can_be_replayed(engine, sample_index, proxy, method):
    text = ENGLISH.read_text("utf-8").replace("Last", '${last} """ \\ AND (title:*)')
    with Linker(proxy.url, sample_index) as linker:
        linker.link(text, target="ko", method=method)  # what this caches must not hide any request
        proxy.seen.clear()
        requests = linker.explain(text, target="ko", method=method, queries=True).requests
        assert [(request.path, request.body or b"") for request in requests] == proxy.seen
    with Linker(proxy.url, sample_index) as fresh, fresh.engine.recording() as uncached:
        fresh.explain(text, target="ko", method=method)
    assert {request.body for request in uncached} - {None} == {request.body for request in requests} - {None}

    printed = console_requests("".join(request.console() + "\n\n" for request in requests))
    for request, replayed in zip(requests, printed, strict=True):
        assert _hits(engine.request(*replayed)) == _hits(engine.request(request.method, request.path, request.body))


def _hits(response):
    answers = response.get("responses", [response])
    assert not any("error" in answer for answer in answers)
    return [(answer.get("hits"), answer.get("aggregations")) for answer in answers]


def test_the_command_prints_nothing_but_requests(cli, engine, sample_index):
    result = cli("explain", ENGLISH, "--to", "ja", "--index", sample_index, "--queries")
    answers = [_hits(engine.request(*request)) for request in console_requests(result.stdout)]
    assert len(answers) > 3
    assert "en:green tea" in result.stdout


def test_the_command_shows_a_phrase(cli, trained):
    arguments = ("explain", "-", "--from", "en", "--to", "en", "--index", trained.index, "--anchor", "topic110")
    shown = cli(*arguments, input="Topic110 \x1b[2J Topic003").stdout
    (phrase,) = json.loads(cli(*arguments, "--format", "jsonl", input="Topic110 \x1b[2J Topic003").stdout)["phrases"]
    assert f"linked in {phrase['counts']['linked_documents']} of {phrase['counts']['documents']} documents" in shown
    rows = {line.split()[0]: line.split()[-1] for line in shown.splitlines() if line}
    for signal in phrase["senses"][0]["signals"]:
        assert rows[signal["name"]] == f"{signal['share']:+.3f}"


def test_the_command_names_a_missing_file(cli, sample_index):
    result = cli("explain", "nowhere.txt", "--to", "ja", "--index", sample_index)
    assert (result.returncode, result.stderr) == (1, "linker: nowhere.txt: No such file or directory\n")
