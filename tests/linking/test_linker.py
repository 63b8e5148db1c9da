"""`Linker` as a service uses it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest

from linker import IndexStateError, InputError, LanguageError, Linker, Target
from linker.cli.demo import SAMPLE
from linker.documents import parse
from tests.linking.corpora import TEXTS, page, write

CITIES = {"Paris": "パリ", "Tokyo": "東京都", "Seoul": "ソウル特別市"}


def test_a_link_names_its_target(sample):
    [link] = sample.link("We flew to Paris.", target="ko")
    assert link.target == Target("ko", "파리", link.target.id, "https://ko.wikipedia.org/wiki/%ED%8C%8C%EB%A6%AC")
    dump = (SAMPLE / "wiki/kowiki-20270101-pages-articles.xml").read_text(encoding="utf-8")
    assert dump.partition("<title>파리</title>")[2].partition("<id>")[2].startswith(f"{link.target.id}<")


def test_links_come_best_first_and_top_counts_anchors(sample):
    links = sample.link(TEXTS["en"], target="ja")
    scores = [link.score for link in links]
    assert scores == sorted(scores, reverse=True)
    assert 0 <= scores[-1] < scores[0] <= 1
    assert len({link.target for link in links}) == len(links) > 10
    assert sample.link(TEXTS["en"], target="ja", top=3) == links[:3]
    assert sample.link(TEXTS["en"], target="ja", min_score=scores[5]) == [x for x in links if x.score >= scores[5]]
    assert [link.anchor for link in sample.link("Python", target="ja", top=1)] == ["Python", "Python"]


def test_a_concept_with_no_equivalent_takes_up_no_place(atlas):
    assert [link.anchor for link in atlas.link("Ladle, Pear and Loom", source="en", target="ko", top=1)] == ["Loom"]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"target": "xx"}, LanguageError, "no language 'xx': it has en, "),
        ({"source": "xx"}, LanguageError, "no language 'xx'"),
        ({"top": 0}, InputError, "top must be"),
        ({"min_score": 50}, InputError, "from 0 to 1"),
        ({"method": "best"}, InputError, "no method 'best'"),
        ({"minimum": 1}, TypeError, "minimum"),
    ],
)
def test_bad_options(sample, options, error, cause):
    with pytest.raises(error, match=cause):
        sample.link("Tea", **{"target": "ja"} | options)


def test_language_codes_as_people_type_them(sample):
    assert sample.link("Paris", source="EN-us", target="zh_TW") == sample.link("Paris", source="en", target="zh")


@pytest.mark.parametrize("text", ["Paris", TEXTS["en"], "".join(TEXTS.values()) * 50], ids=["word", "page", "long"])
def test_a_document_of_any_size_takes_a_handful_of_requests(engine_url, sample_index, text):
    with Linker(engine_url, sample_index) as cold, cold.engine.recording() as requests:
        assert cold.link(text, source="en", target="ko")
    assert 0 < len(requests) <= 12


def test_a_whole_book(sample):
    book = "".join(f"On day {n} the python came past stone{n} and slept.\n" for n in range(60_000)) + "Paris."
    links = sample.link(book, target="ja")
    assert {(link.anchor, link.start) for link in links} == {("python", 13), ("Paris", len(book) - 6)}


def test_threads_get_the_answers_of_one(engine_url, sample_index, sample):
    jobs = [(text, target) for text in TEXTS.values() for target in TEXTS] * 2
    with Linker(engine_url, sample_index) as cold, ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda job: cold.link(job[0], target=job[1]), jobs))
    assert all(answers)
    assert answers == [sample.link(text, target=target) for text, target in jobs]


def test_a_batch_keeps_its_order_and_changes_no_link(sample):
    alone = {lang: sample.link(text, target="ko") for lang, text in TEXTS.items()}
    langs = list(TEXTS) * 25
    documents = [parse(TEXTS[lang], id=str(n)) for n, lang in enumerate(langs)]
    found = [(one.document.id, one.source, one.links) for one in sample.link_many(documents, target="ko")]
    assert found == [(str(n), lang, alone[lang]) for n, lang in enumerate(langs)]


def test_an_endless_batch_is_read_only_a_little_ahead(sample):
    taken = count()
    results = sample.link_many((f"Paris {n}" for n in taken), source="en", target="ja")
    assert [one.document.text for one in islice(results, 200)] == [f"Paris {n}" for n in range(200)]
    assert next(taken) < 400


def test_a_bad_document_raises_in_its_turn_or_is_handed_over(sample):
    documents = ["Paris", parse("東京", id="short"), "Tokyo", InputError("unreadable"), "Seoul"]
    results = sample.link_many(documents, target="ja")
    assert next(results).document.text == "Paris"
    with pytest.raises(LanguageError, match="short: the language is unsure"):
        next(results)
    errors = []
    linked = sample.link_many(documents, target="ja", on_error=errors.append)
    assert [one.links[0].target.title for one in linked] == list(CITIES.values())
    assert [str(error).partition(":")[0] for error in errors] == ["short", "unreadable"]


@pytest.mark.parametrize("home", ["empty", "a-file/home"])
def test_a_new_client_needs_only_the_url(engine, engine_url, sample, tmp_path, monkeypatch, capfd, home):
    expected, url = sample.link(TEXTS["ja"], target="en"), engine_url or engine.address
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("LINKER_HOME", str(tmp_path / home))
    with Linker(url, sample.index) as client:
        assert client.link(TEXTS["ja"], target="en") == expected
    assert capfd.readouterr() == ("", "")


def test_a_running_linker_sees_the_old_build_and_then_the_new(engine_url, index_name, tmp_path):
    def build(*rows):
        pages = [page("en", title, langlinks={"ja": target}) for title, target in rows]
        with Linker(engine_url, index_name) as builder:
            builder.build([write(tmp_path / "pages.jsonl", pages)], replace=True)

    def targets(linker):
        return sorted(link.target.title for link in linker.link("Barley, rice, tea", source="en", target="ja"))

    def watch(linker):
        seen = [targets(linker)]
        while seen[-1] == old and not failed.wait(0.02):
            seen.append(targets(linker))
        return seen

    def watch_without_caches():
        while not failed.wait(0.02):
            with Linker(engine_url, index_name) as cold:
                if (found := targets(cold)) != old:
                    return found
        return None

    old, new, failed = ["お米", "お茶"], ["米", "茶", "麦"], threading.Event()
    with Linker(engine_url, index_name) as service, ThreadPoolExecutor() as threads:
        with pytest.raises(IndexStateError, match="there is no index"):
            targets(service)
        build(("Rice", "お米"), ("Tea", "お茶"))
        assert targets(service) == old
        try:
            warm, cold = threads.submit(watch, service), threads.submit(watch_without_caches)
            build(("Barley", "麦"), ("Rice", "米"), ("Tea", "茶"))
            assert warm.result(timeout=60)[-1] == cold.result(timeout=60) == new
        finally:
            failed.set()


@pytest.mark.parametrize("length", [0, 1, 20, 100])
def test_a_stream_that_breaks_gives_all_its_results_first(sample, length):
    def documents():
        yield from ["We flew to Paris."] * length
        raise OSError("the queue went away")

    results = []
    with pytest.raises(OSError, match="queue"):
        for linked in sample.link_many(documents(), target="ko"):
            results.append(linked.links[0].target.title)
    assert results == ["파리"] * length


def test_a_new_client_fetches_a_lexicon_once(proxy, sample_index, tmp_path, monkeypatch):
    monkeypatch.setenv("LINKER_HOME", str(tmp_path))
    with Linker(proxy.url, sample_index) as linker:
        assert len(list(linker.link_many(["We flew to Paris."] * 64, target="ko"))) == 64
    assert len(proxy.bodies("-lexicon-")) == 1
