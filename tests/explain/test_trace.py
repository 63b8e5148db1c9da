import json

import pytest

from linker import EngineError, IndexStateError, Linker
from linker.engine import catalog
from linker.engine.failures import MissingIndex
from linker.engine.transport import Engine
from linker.linking.trace import Trace
from tests.engine.helpers import build
from tests.engine.proxy import answer, lose_answer

TEXT = "Peking is now Beijing, and its tea is good."


def records(engine, name):
    return [hit["_source"] for hit in engine.search(name, {"size": 1000})["hits"]["hits"]]


def test_a_trace_is_stored_only_when_asked_for(cli, engine, sample_index, trace_name):
    arguments = ("link", "--to", "ja", "--index", sample_index, "--format", "jsonl")
    plain = cli(*arguments, input=TEXT)
    with pytest.raises(MissingIndex):
        records(engine, trace_name)

    traced = cli(*arguments, "--trace", input=TEXT)
    assert traced.stdout == plain.stdout
    stored = records(engine, trace_name)
    assert f"Stored {len(stored)} decisions in {trace_name}, as run {stored[0]['run']}" in traced.stderr
    assert {(one["anchor"], one["equivalent"], one["score"]) for one in stored if one["verdict"] == "linked"} == {
        (link["anchor"], link["target"]["title"], link["score"]) for link in json.loads(plain.stdout)["links"]
    }
    assert [one["verdict"] for one in stored if one["anchor"] == "Peking"] == ["taken"]
    signal = next(name for one in stored for name in one.get("signals", ()))
    assert engine.search(trace_name, {"query": {"range": {f"signals.{signal}": {"gt": 0.001}}}})["hits"]["hits"]


def test_a_trace_survives_a_rebuild_and_grows(engine, sample, index_name):
    try:
        for replace in (False, True):
            build(engine, index_name, ["tea"], replace=replace)
            trace = Trace(engine, index_name, "learned")
            list(trace.store(sample.explain_many([TEXT], target="ja")))
        assert len(records(engine, trace.index.name)) == 2 * trace.count > 0
    finally:
        catalog.delete(engine, f"{index_name}-trace")


@pytest.mark.parametrize("as_alias", [False, True])
def test_a_strangers_index_is_left_alone(engine, index_name, as_alias):
    name = f"{index_name}-other" if as_alias else f"{index_name}-trace"
    engine.request("PUT", f"/{name}", {"aliases": {f"{index_name}-trace": {}} if as_alias else {}})
    try:
        with pytest.raises(IndexStateError, match="not this linker's trace"):
            Trace(engine, index_name, "learned")
        assert engine.request("GET", f"/{name}/_mapping") == {name: {"mappings": {}}}
    finally:
        catalog.delete(engine, name)


@pytest.mark.parametrize("path", ["_mapping", "_bulk"])
def test_a_key_that_may_not_write_is_told_so(sample, proxy, trace_name, path):
    proxy.inject(path, answer(403, {"error": {"type": "security_exception", "reason": "action is unauthorized"}}))
    with pytest.raises(EngineError, match=f"may not write the trace.*{trace_name}.*without --trace"):
        list(Trace(Engine(proxy.url), sample.index, "learned").store(sample.explain_many([TEXT], target="ja")))


def test_a_lost_answer_stores_nothing_twice(engine, sample_index, proxy, trace_name):
    proxy.inject("_bulk", lose_answer)
    with Linker(proxy.url, sample_index) as linker:
        trace = Trace(linker.engine, sample_index, "learned")
        list(trace.store(linker.explain_many([TEXT], target="ja")))
    assert len(proxy.bodies("_bulk")) == 2
    assert len(records(engine, trace_name)) == trace.count
