"""Needs LINKER_TEST_URL to be an Elasticsearch with TLS, and LINKER_USER, LINKER_PASSWORD and LINKER_CA_CERTS set."""

import os

import pytest
from elasticsearch import Elasticsearch

from linker.engine.generations import current, is_current
from linker.engine.transport import Engine
from linker.errors import EngineError, IndexStateError
from tests.engine.helpers import build, by_number, first_ids, texts_of


@pytest.fixture
def api_key(engine):
    """Makes keys with the given privileges on one index."""
    ids = []

    def make(index, privileges, cluster=()):
        role = {"cluster": cluster, "indices": [{"names": [f"{index}-*"], "privileges": privileges}]}
        key = engine.request("POST", "/_security/api_key", {"name": index, "role_descriptors": {"linker": role}})
        ids.append(key["id"])
        return key["encoded"]

    yield make
    engine.request("DELETE", "/_security/api_key", {"ids": ids})


def test_the_morphological_analyzers_are_found(engine):
    assert engine.has_analyzer("nori")
    assert engine.has_analyzer("kuromoji")


def test_an_unknown_authority_is_not_trusted(engine, monkeypatch):
    monkeypatch.delenv("LINKER_CA_CERTS")
    with pytest.raises(EngineError, match=r"certificate verify failed.*LINKER_CA_CERTS"):
        Engine(engine.address).describe()


def test_a_password_in_the_url(engine, monkeypatch, caplog):
    user, password = os.environ["LINKER_USER"], os.environ["LINKER_PASSWORD"]
    monkeypatch.delenv("LINKER_USER")
    caplog.set_level("DEBUG")
    assert Engine(engine.address.replace("//", f"//{user}:{password}@")).describe().startswith("Elasticsearch 8")
    for login in ("", f"{user}:{password}x@"):
        with pytest.raises(EngineError, match="credentials") as caught:
            Engine(engine.address.replace("//", f"//{login}")).describe()
        assert password not in str(caught.value) + caplog.text


@pytest.mark.parametrize("borrowed", [False, True])
def test_a_read_only_key_reads_and_nothing_more(engine, index_name, api_key, borrowed):
    key = api_key(index_name, ["read"])
    client = Elasticsearch(engine.address, api_key=key, ca_certs=os.environ["LINKER_CA_CERTS"])
    reader = Engine(client) if borrowed else Engine(engine.address, api_key=key)
    with pytest.raises(IndexStateError, match="no index"):
        current(reader, index_name)
    build(engine, index_name, ["tea", "rice"])
    generation = current(reader, index_name)
    assert is_current(reader, generation)
    assert first_ids(reader.msearch(by_number(generation.name("anchors"), [1, 0]))) == [1, 0]
    assert reader.describe().startswith("Elasticsearch")
    with pytest.raises(EngineError, match="unauthorized") as caught:
        build(reader, index_name, ["new"], replace=True)
    assert key not in str(caught.value)
    build(engine, index_name, ["new"], replace=True)
    assert not is_current(reader, generation)


def test_the_documented_privileges_are_enough_to_build(engine, index_name, api_key):
    key = api_key(index_name, ["manage", "read", "write"], ["monitor", "cluster:admin/analyze"])
    builder = Engine(engine.address, api_key=key)
    assert builder.has_analyzer("nori")
    assert builder.bm25_scale() == 2.2
    build(builder, index_name, ["old"])
    assert texts_of(builder, build(builder, index_name, ["new"], replace=True).name("anchors")) == ["new"]
