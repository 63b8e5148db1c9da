import os
import signal

from linker import Linker
from linker.cli.demo import SAMPLE
from linker.linking.methods import METHODS
from tests.linking.corpora import TEXTS, generated_sources, unseen_articles


def links(linker, texts, **options):
    return [linked.links for linked in linker.link_many(texts, target="ko", **options)]


def test_shards_and_a_node_killed_in_a_batch_change_no_link(engine_url, index_name, cluster, tmp_path, monkeypatch):
    sources = [SAMPLE / "wiki", *generated_sources(tmp_path / "sources")]
    batch = [text for text, _ in unseen_articles("en", 160)]
    with Linker(engine_url, index_name) as one:
        one.build(sources)
        expected, by_method = (
            links(one, batch),
            {method: links(one, TEXTS.values(), method=method) for method in METHODS},
        )
    assert all(expected)

    monkeypatch.setenv("LINKER_SHARDS", "3")
    monkeypatch.setenv("LINKER_REPLICAS", "1")
    with Linker(cluster.url, index_name) as three:
        three.build(sources)
        health = three.engine.request("GET", f"/_cluster/health/{index_name}-anchors?wait_for_status=green")
        assert (health["active_primary_shards"], health["active_shards"]) == (3, 6)
        assert {method: links(three, TEXTS.values(), method=method) for method in METHODS} == by_method

        def batch_with_a_kill():
            yield from batch[:70]
            os.kill(cluster.pids[0], signal.SIGKILL)
            yield from batch[70:]

        assert links(three, batch_with_a_kill()) == expected
        assert three.engine.request("GET", "/_cluster/health?wait_for_nodes=2")["number_of_nodes"] == 2
