import math
import socket
from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest
from elasticsearch import Elasticsearch

from linker.engine import connection, transport
from linker.engine.generations import new_generation
from linker.engine.transport import Engine, MissingIndex
from linker.errors import EngineError, InputError
from tests.engine.helpers import MAPPINGS, build, by_number, first_ids, ndjson, texts_of
from tests.engine.proxy import answer, drop, edit, lose_answer

TEXTS = ["tea", "green", "barley", "rice", "麦茶"]
REJECTED = {"status": 429, "error": {"type": "es_rejected_execution_exception", "reason": "the queue is full"}}
PARTIAL = {
    "timed out": lambda response: response.update(timed_out=True),
    "partial": lambda response: response["_shards"].update(successful=0, failed=1),
    "from 0 of": lambda response: response["_shards"].update(successful=0),
}


@pytest.fixture(scope="module")
def name(engine, new_index_name):
    return build(engine, new_index_name(), TEXTS).name("anchors")


@pytest.fixture
def empty(engine, index_name):
    with new_generation(engine, index_name, replace=False) as draft:
        draft.create("anchors", MAPPINGS)
        yield draft.generation.name("anchors")


def stored(engine, name):
    engine.request("POST", f"/{name}/_refresh")
    return texts_of(engine, name)


def test_scaled_bm25_is_the_same_on_every_engine(engine, name):
    [response] = engine.msearch([(name, {"query": {"match": {"text": "tea"}}})])
    idf, length_norm = math.log(1 + 4.5 / 1.5), 1.2 * (0.25 + 0.75 / 1.2)
    assert response["hits"]["max_score"] / engine.bm25_scale() == pytest.approx(idf / (1 + length_norm), rel=1e-5)


@pytest.mark.parametrize(
    ("version", "description", "scale"),
    [
        ({"number": "9.1.0"}, "Elasticsearch 9.1.0", 2.2),
        ({"number": "2.19.1", "distribution": "opensearch"}, "OpenSearch 2.19.1", 2.2),
        ({"number": "3.5.0-SNAPSHOT", "distribution": "opensearch"}, "OpenSearch 3.5.0", 1),
    ],
)
def test_other_versions(proxy, proxied, version, description, scale):
    proxy.inject("/", answer(200, {"version": version}), times=3)
    assert (proxied.describe(), proxied.bm25_scale()) == (description, scale)


def test_credentials_that_may_not_ask_for_the_version(proxy, proxied):
    proxy.inject("/", answer(403, {"error": {"type": "security_exception", "reason": "unauthorized"}}), times=2)
    assert "may not ask" in proxied.describe()


def test_analyzers(engine):
    assert engine.has_analyzer("cjk")
    assert not engine.has_analyzer("klingon")


def test_a_missing_index_has_its_own_error(engine, name):
    with pytest.raises(MissingIndex):
        engine.search(f"{name}-gone", {})
    with pytest.raises(MissingIndex):
        engine.msearch([(name, {}), (f"{name}-gone", {})], filter_path="responses.hits")


def test_a_bad_query_is_raised_at_once_in_one_line(proxy, proxied, name):
    with pytest.raises(EngineError, match=r"\A.*refused.*many.*\Z"):
        proxied.msearch([(name, {"query": {"term": {"n": "many"}}})])
    assert len(proxy.bodies("_msearch")) == 1


def test_filtered_responses_keep_their_places(engine, name):
    responses = engine.msearch(by_number(name, [99, 1]), filter_path="responses.hits.hits._id")
    assert [response.get("hits") for response in responses] == [None, {"hits": [{"_id": "1"}]}]
    assert "hits" in engine.search(name, {}, filter_path="-took")
    assert engine.msearch([]) == []


def test_more_searches_than_the_queue_holds(engine, name):
    numbers = [n % len(TEXTS) for n in range(1200)]
    assert first_ids(engine.msearch(by_number(name, numbers))) == numbers


def test_large_requests_are_split(proxy, proxied, name, empty, monkeypatch):
    monkeypatch.setattr(transport, "MAX_REQUEST_BYTES", 300)
    assert first_ids(proxied.msearch(by_number(name, range(5)))) == list(range(5))
    proxied.bulk(empty, ndjson(TEXTS * 4))
    assert max(map(len, proxy.bodies("_msearch") + proxy.bodies("_bulk"))) <= 300
    assert stored(proxied, empty) == TEXTS * 4


@pytest.mark.parametrize("cause", PARTIAL)
def test_a_partial_result_is_retried_or_raised(proxy, proxied, name, cause):
    def spoil(response):
        PARTIAL[cause](response)
        response["hits"]["hits"] = []

    proxy.inject("/_search", edit(spoil))
    assert texts_of(proxied, name) == TEXTS
    proxy.inject("_msearch", edit(lambda content: spoil(content["responses"][1])))
    assert first_ids(proxied.msearch(by_number(name, [0, 1, 2]))) == [0, 1, 2]
    assert [body.count(b"\n") for body in proxy.bodies("_msearch")] == [6, 2]
    proxy.inject("/_search", edit(spoil), times=100)
    with pytest.raises(EngineError, match=cause):
        proxied.search(name, {}, filter_path="hits")


@pytest.mark.parametrize(
    "fault", [drop, lose_answer, answer(502, "<h1>Bad gateway</h1>"), answer(429, REJECTED), answer(503, {})]
)
def test_passing_faults_are_survived(proxy, proxied, name, fault):
    proxy.inject("_msearch", fault, times=2)
    assert first_ids(proxied.msearch(by_number(name, [3, 4]))) == [3, 4]
    assert not proxy.faults


def test_an_outage_is_waited_out_for_as_long_as_patience_lasts(proxy, proxied, name):
    proxy.inject("/_search", drop, times=8)  # longer than a glitch
    assert texts_of(proxied, name) == TEXTS
    impatient = Engine(proxy.url, patience=0.1)
    proxy.inject("/_search", drop, times=8)
    with pytest.raises(EngineError, match="no engine answers"):
        texts_of(impatient, name)
    proxy.faults.clear()
    assert texts_of(impatient, name) == TEXTS


def test_only_rejected_bulk_items_are_sent_again(proxy, proxied, empty):
    def reject_the_last_two(forward, body):
        status, content = forward(b"".join(body.splitlines(keepends=True)[:-4]))
        return status, {"items": content["items"] + [{"index": REJECTED}] * 2}

    proxy.inject("_bulk", reject_the_last_two)
    proxied.bulk(empty, ndjson(TEXTS))
    assert [body.count(b"\n") for body in proxy.bodies("_bulk")] == [10, 4]
    assert stored(proxied, empty) == TEXTS


@pytest.mark.parametrize("action", ["index", "create"])
def test_a_bulk_whose_answer_is_lost_stores_each_record_once(proxy, proxied, empty, action):
    proxy.inject("_bulk", lose_answer)
    proxied.bulk(empty, ndjson(TEXTS, action))
    assert stored(proxied, empty) == TEXTS


def test_a_bad_bulk_item_is_raised_with_its_cause(engine, empty):
    with pytest.raises(EngineError, match=r"failed to parse field \[n\].*'7'"):
        engine.bulk(empty, b'{"index":{"_id":"7"}}\n{"n":"seven"}\n')


def test_a_full_disk_is_named(engine, empty):
    # The engine sets this block at the flood stage. It also lifts it when it finds room, hence the tries.
    with pytest.raises(EngineError, match="disk is full"):
        for _ in range(3):
            engine.request("PUT", f"/{empty}/_settings", {"index.blocks.read_only_allow_delete": True})
            engine.bulk(empty, ndjson(TEXTS))


def test_an_absent_engine_is_reported_without_the_password(closed_url, monkeypatch, caplog):
    monkeypatch.setattr(connection, "GLITCH_SECONDS", 0.1)
    caplog.set_level("DEBUG")
    engine = Engine(closed_url.replace("//", "//me:s3cret@"))
    with pytest.raises(EngineError) as caught:
        engine.describe()
    assert str(caught.value) == f"no engine answers at {closed_url}: Connection refused"
    for secret in ("s3cret", "bWU6czNjcmV0"):
        assert secret not in caplog.text + repr(engine) + engine.address


def test_a_silent_port_is_reported(monkeypatch):
    monkeypatch.setattr(connection, "GREETING_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(EngineError, match="timed out"):
        Engine(f"http://127.0.0.1:{silent.getsockname()[1]}").describe()


@pytest.mark.parametrize("content", ["<h1>It works</h1>", {"status": "ok"}])
def test_another_kind_of_server_is_named(proxy, proxied, content):
    proxy.inject("/", answer(200, content), times=2)
    with pytest.raises(EngineError, match="does not answer like Elasticsearch"):
        proxied.describe()


def test_a_dead_host_among_several_goes_unnoticed(proxy, closed_url, name):
    engine = Engine(f"{closed_url},{proxy.url}")
    assert [texts_of(engine, name) for _ in range(4)] == [TEXTS] * 4


def test_a_borrowed_client_works_and_stays_open(proxy, name):
    client = Elasticsearch(proxy.url)
    engine = Engine(client)
    assert first_ids(engine.msearch(by_number(name, [2]))) == [2]
    engine.close()
    assert client.transport.perform_request("GET", f"/{name}/_count").body["count"] == len(TEXTS)
    with pytest.raises(InputError, match="Elasticsearch client"):
        Engine(object())


def test_each_thread_records_its_own_requests(engine, name):
    def work(n):
        with engine.recording() as requests:
            assert first_ids(engine.msearch(by_number(name, [n % 5] * (n + 1)))) == [n % 5] * (n + 1)
        return [request.body.count(b"\n") // 2 for request in requests]

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(work, range(32))) == [[n + 1] for n in range(32)]


def test_console_text_replays_to_the_same_hits(engine, name):
    body = {"query": {"match": {"text": '麦茶 ${tea} """\nGET /'}}}
    with engine.recording() as requests:
        hits = engine.search(name, body)["hits"]
        engine.msearch([(name, body)])
    assert len(hits["hits"]) == 2
    for request in requests:
        line, _, text = request.console().partition("\n")
        assert "${" not in text
        assert orjson.loads(text.splitlines()[-1] if request.is_ndjson else text) == body
        replayed = engine.request(*line.split(), text.encode() + b"\n")
        assert replayed.get("responses", [replayed])[0]["hits"] == hits
