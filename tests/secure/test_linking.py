"""Building and linking on Elasticsearch with its plugins. It needs what test_security.py needs."""

import pytest

from linker import EngineError, Linker
from linker.cli.demo import SAMPLE
from linker.engine.generations import delete_index
from linker.engine.transport import Engine
from linker.linking.methods import METHODS
from tests.linking.corpora import TEXTS, generated_sources, page, unseen_links, write
from tests.secure.test_security import api_key  # noqa: F401 (a fixture)


def test_status_shows_the_plugins(cli, sample_index):
    shown = cli("status", "--index", sample_index).stdout
    assert " on Elasticsearch " in shown
    rows = {line.split()[0]: line for line in shown.splitlines() if line}
    assert "cjk, kuromoji" in rows["ja"]
    assert "cjk, nori" in rows["ko"]


def test_the_plugins_choose_senses_that_pairs_of_characters_cannot(engine_url, index_name, tmp_path):
    """No context shares two characters in a row with a first paragraph: only a stem, in another inflection."""
    pages = [
        page("ja", "カキ (貝)", "焼いた。", langlinks={"en": "Oyster"}),
        page("ja", "カキ (果物)", "甘かった。", langlinks={"en": "Persimmon"}),
        page("ko", "사과 (과일)", "먹었다.", langlinks={"en": "Apple"}),
        page("ko", "사과 (행위)", "잘못을 빌었다.", langlinks={"en": "Apology"}),
    ]
    contexts = [
        ("ja", "カキを焼く", "Oyster"),
        ("ja", "カキは甘い", "Persimmon"),
        ("ko", "사과를 먹고", "Apple"),
        ("ko", "사과를 빌고", "Apology"),
    ]
    with Linker(engine_url, index_name) as linker:
        linker.build([write(tmp_path / "pages.jsonl", pages)])
        for lang, text, sense in contexts:
            assert linker.link(text, source=lang, target="en")[0].target.title == sense


def test_a_key_that_may_only_read_links(engine, sample, api_key, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("LINKER_HOME", str(tmp_path))
    with Linker(engine.address, sample.index, api_key=api_key(sample.index, ["read"])) as reader:
        for method in METHODS:
            links = reader.link(TEXTS["ja"], target="ko", method=method)
            assert links == sample.link(TEXTS["ja"], target="ko", method=method) != []
        assert reader.status()["languages"] == sample.status()["languages"]
        with pytest.raises(EngineError, match="unauthorized"):
            reader.build([SAMPLE / "wiki"], replace=True)


@pytest.fixture(scope="module")
def both_engines(engine_url, new_index_name, tmp_path_factory):
    """The sample wiki and the generated collection, on Elasticsearch without its plugins and on the local node."""
    sources, name = [SAMPLE / "wiki", *generated_sources(tmp_path_factory.mktemp("both"))], new_index_name()
    with pytest.MonkeyPatch.context() as patch, Linker(engine_url, name) as remote, Linker(None, name) as local:
        patch.setattr(Engine, "has_analyzer", lambda *_: False)
        try:
            assert remote.build(sources)["engine"].startswith("Elasticsearch")
            assert local.build(sources)["engine"].startswith("OpenSearch")
            yield remote, local
        finally:
            delete_index(local.engine, name)


@pytest.mark.parametrize("method", METHODS)
def test_both_engines_give_the_same_links_and_scores(both_engines, method):
    for target in ("en", "ko"):
        remote, local = (
            [linked.links for linked in linker.link_many(TEXTS.values(), target=target, method=method)]
            for linker in both_engines
        )
        assert any(local)
        assert remote == local


def test_both_engines_train_the_same_ranker(both_engines):
    remote, local = both_engines
    assert local.status()["languages"][0]["ranker"] == "learned"
    assert unseen_links(remote, "en", "ja") == unseen_links(local, "en", "ja")


def test_the_trace_needs_just_the_documented_privileges(cli, engine, sample_index, api_key):  # noqa: F811
    def trace(*privileges):
        key = {"LINKER_API_KEY": api_key(sample_index, ["read", *privileges])}
        return cli("link", "--to", "ja", "--trace", "--index", sample_index, input=TEXTS["en"], env=key)

    refused = trace()
    assert refused.returncode == 1
    assert "may not write the trace" in refused.stderr
    try:
        allowed = trace("create_index", "view_index_metadata", "write")
        assert allowed.returncode == 0, allowed.stderr
    finally:
        engine.request("DELETE", f"/{sample_index}-trace?ignore_unavailable=true")
