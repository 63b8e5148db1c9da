import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from linker.engine.generations import current
from linker.engine.transport import Engine
from tests.engine.helpers import build

TEXTS = [" ".join(f"w{n * k % 23}" for k in range(1 + n % 9)) for n in range(300)]


def scores(engine, index, word):
    body = {"query": {"match": {"text": f"w{word}"}}, "size": 300, "_source": False}
    [response] = engine.msearch([(current(engine, index).name("anchors"), body)])
    return {hit["_id"]: hit["_score"] for hit in response["hits"]["hits"]}


def test_shards_and_a_killed_node_change_no_score(engine, index_name, cluster, monkeypatch):
    build(engine, index_name, TEXTS)
    scale = engine.bm25_scale()
    expected = [{key: score / scale for key, score in scores(engine, index_name, word).items()} for word in range(23)]
    assert all(expected)

    monkeypatch.setenv("LINKER_SHARDS", "4")
    spread = Engine(cluster.url)
    build(spread, index_name, TEXTS)
    manager = spread.request("GET", "/_nodes/_cluster_manager/process")["nodes"].popitem()[1]["process"]["id"]
    assert manager in cluster.pids

    def check(n):
        if n == 100:
            os.kill(manager, signal.SIGKILL)
        assert scores(spread, index_name, n % 23) == pytest.approx(expected[n % 23], rel=1e-5)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(check, range(300)))
    assert spread.request("GET", "/_cluster/health")["number_of_nodes"] == 2
