import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from linker.engine import catalog, lock
from linker.engine.generations import MOST_SEGMENTS, current, delete_index, is_current, new_generation, update_manifest
from linker.engine.transport import Engine, MissingIndex
from linker.errors import EngineError, IndexStateError, InputError
from tests.engine.helpers import MAPPINGS, build, load, ndjson, own_names, physical, texts_of
from tests.engine.proxy import answer, lose_answer

KILLED_BUILD = """
import os, signal, sys
from linker.engine.generations import new_generation
from linker.engine.transport import Engine
from tests.engine.helpers import load

engine = Engine(sys.argv[1] or None)
with new_generation(engine, sys.argv[2], replace=True) as draft:
    load(engine, draft, ["half"])
    draft._swap = lambda: os.kill(os.getpid(), signal.SIGKILL)
    draft.publish({}) if sys.argv[3] == "publishing" else draft._swap()
"""


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(lock, "BEAT_SECONDS", 0.2)


@pytest.fixture
def old(engine, index_name):
    return build(engine, index_name, ["old"])


@pytest.fixture
def stranger(engine):
    """Makes indexes that are not linker's."""
    names = []

    def make(name, body=None):
        engine.request("PUT", f"/{name}", body or {})
        names.append(name)
        engine.request("PUT", f"/{name}/_doc/1?refresh=true", {"text": "theirs", "n": 0})

    yield make
    for name in names:
        engine.request("DELETE", f"/{name}")


def assert_only(engine, generation, texts):
    assert current(engine, generation.index) == generation
    assert texts_of(engine, generation.name("anchors")) == texts
    assert texts_of(engine, f"{generation.index}-lexicon") == texts
    assert physical(engine, generation.index) == own_names(generation)


def test_no_index(engine, index_name):
    with pytest.raises(IndexStateError, match=r"linker build.*linker demo"):
        current(engine, index_name)


@pytest.mark.parametrize("name", ["", "Wiki", "*", "a,b", "-a", "_all", "a/b", "a b", "a\n", "a" * 101])
def test_bad_names(engine, name):
    for call in (current, delete_index, lambda *args: build(*args, [])):
        with pytest.raises(InputError, match="cannot name an index"):
            call(engine, name)


def test_replacing_takes_leave_and_shows_only_when_published(engine, old):
    with pytest.raises(IndexStateError, match="--replace"):
        build(engine, old.index, ["new"])
    with new_generation(engine, old.index, replace=True) as draft:
        load(engine, draft, ["new"])
        draft.seal()
        assert texts_of(engine, draft.generation.name("anchors")) == ["new"]
        assert current(engine, old.index) == old
        assert is_current(engine, old)
        new = draft.publish({})
    assert not is_current(engine, old)
    assert physical(engine, old.index) == {new.name("anchors"), new.name("manifest")}


def test_a_retrained_manifest_is_noticed_and_cannot_outlive_its_generation(engine, old):
    update_manifest(engine, old, {"ranker": "tree", "a.b": [1, "x"]})
    assert not is_current(engine, old)
    trained = current(engine, old.index)
    assert trained.manifest == {"ranker": "tree", "a.b": [1, "x"]}
    assert is_current(engine, trained)
    new = build(engine, old.index, ["new"], replace=True)
    with pytest.raises(IndexStateError, match="rebuilt"):
        update_manifest(engine, trained, {})
    assert_only(engine, new, ["new"])


def test_shards_and_replicas_come_from_the_environment(engine, index_name, monkeypatch):
    monkeypatch.setenv("LINKER_SHARDS", "3")
    monkeypatch.setenv("LINKER_REPLICAS", "2")
    name = build(engine, index_name, ["a"]).name("anchors")
    settings = engine.request("GET", f"/{name}/_settings")[name]["settings"]["index"]
    assert (settings["number_of_shards"], settings["number_of_replicas"]) == ("3", "2")
    monkeypatch.setenv("LINKER_SHARDS", "0")
    with pytest.raises(InputError, match="LINKER_SHARDS"):
        build(engine, index_name, ["a"])


def test_a_failed_or_interrupted_build_leaves_the_old_index_alone(proxy, proxied, old):
    with pytest.raises(KeyboardInterrupt), new_generation(proxied, old.index, replace=True) as draft:
        load(proxied, draft, ["half"])
        raise KeyboardInterrupt
    assert_only(proxied, old, ["old"])
    proxy.inject("_bulk", answer(500, {"error": {"type": "i_o_exception", "reason": "No space left on device"}}))
    with pytest.raises(EngineError, match="disk is full"):
        build(proxied, old.index, ["half"], replace=True)
    assert_only(proxied, old, ["old"])


def test_lost_answers_do_not_fail_a_build(proxy, proxied, old):
    for path in ("-lock-", "-anchors-", "_aliases"):
        proxy.inject(path, lose_answer)
    assert_only(proxied, build(proxied, old.index, ["new"], replace=True), ["new"])
    assert not proxy.faults


@pytest.mark.parametrize("stage", ["loading", "publishing"])
def test_the_build_after_a_killed_one_clears_up_without_waiting(engine, engine_url, old, stage, monkeypatch, request):
    command = [sys.executable, "-c", KILLED_BUILD, engine_url or "", old.index, stage]
    assert subprocess.run(command, cwd=request.config.rootpath).returncode == -9
    assert current(engine, old.index) == old
    assert physical(engine, old.index) > own_names(old)
    monkeypatch.setattr(lock, "_beats", lambda *_: pytest.fail("waited for a heartbeat"))
    assert_only(engine, build(engine, old.index, ["new"], replace=True), ["new"])


def test_a_second_build_is_refused_while_the_first_lives(engine, index_name, monkeypatch):
    with new_generation(engine, index_name, replace=True) as draft:
        for host in (lock.socket.gethostname(), "another-machine"):
            monkeypatch.setattr(lock.socket, "gethostname", lambda host=host: host)
            with pytest.raises(IndexStateError, match="is being built"):
                build(engine, index_name, ["second"], replace=True)
        load(engine, draft, ["first"])
        load(engine, draft, ["first"], "lexicon")
        first = draft.publish({})
    assert_only(engine, first, ["first"])


@pytest.fixture
def silent_builds(monkeypatch):
    """Builds seem dead to one another, as they do when a machine is suspended or cut off."""
    monkeypatch.setattr(lock, "_beat", lambda *_: None)
    monkeypatch.setattr(lock, "SILENCE_SECONDS", 0.1)


def test_a_build_taken_for_dead_cannot_publish(engine, index_name, silent_builds):
    with pytest.raises(IndexStateError, match="took over"), new_generation(engine, index_name, replace=True) as draft:
        load(engine, draft, ["slow"])
        winner = build(engine, index_name, ["winner"])
        with suppress(MissingIndex):  # where the cluster does not create indexes on a write
            engine.bulk(draft.generation.name("anchors"), ndjson(["late"]))
        draft.publish({})
    assert_only(engine, winner, ["winner"])


def test_a_takeover_just_before_the_swap_fails_the_swap(engine, proxy, proxied, old, silent_builds):
    def take_the_lock_first(forward, body):
        holder = catalog.Catalog.read(engine, old.index).holder()
        catalog.delete(engine, catalog.physical_name(old.index, "lock", holder["generation"]))
        return forward(body)

    proxy.inject("_aliases", take_the_lock_first)
    with pytest.raises(IndexStateError, match="took over"):
        build(proxied, old.index, ["slow"], replace=True)
    assert_only(engine, old, ["old"])


def test_of_builds_that_start_together_one_wins(engine, index_name):
    start = threading.Barrier(4)

    def race(text):
        start.wait()
        with suppress(IndexStateError):
            return build(engine, index_name, [text]), [text]

    with ThreadPoolExecutor(4) as pool:
        [winner] = filter(None, pool.map(race, "abcd"))
    assert_only(engine, *winner)


def test_readers_see_one_generation_or_are_told_to_look_again(engine, old):
    done = threading.Event()

    def read():
        while True:
            last = done.is_set()
            generation = current(engine, old.index)
            with suppress(MissingIndex):
                searches = [(generation.name(part), {}) for part in ("anchors", "lexicon")] * 4
                found = [response["hits"]["total"]["value"] for response in engine.msearch(searches)]
                assert found == [generation.manifest["texts"]] * 8
                if last:
                    return found[0]

    with ThreadPoolExecutor(3) as pool:
        readers = [pool.submit(read) for _ in range(3)]
        try:
            for size in (2, 3, 4):
                build(engine, old.index, ["text"] * size, replace=True)
        finally:
            done.set()
    assert [reader.result() for reader in readers] == [4, 4, 4]


def test_neighbours_and_copies_are_never_touched(engine, index_name, stranger):
    neighbour = build(engine, f"{index_name}-2.0", ["neighbour"])
    try:
        first = build(engine, index_name, ["first"])
        mappings = engine.request("GET", f"/{first.name('anchors')}/_mapping")[first.name("anchors")]
        theirs = {f"{index_name}-backup": mappings, f"{index_name}-anchors-0123456789ab": None}
        for name, body in theirs.items():
            stranger(name, body)
        build(engine, index_name, ["second"], replace=True)
        delete_index(engine, index_name)
        assert physical(engine, index_name) == own_names(neighbour) | set(theirs)
        assert_only(engine, neighbour, ["neighbour"])
    finally:
        delete_index(engine, neighbour.index)


@pytest.mark.parametrize(("part", "as_alias"), [("anchors", False), ("anchors", True), ("manifest", False)])
def test_a_stranger_in_the_way_is_named_and_left_alone(engine, index_name, stranger, part, as_alias):
    name = f"{index_name}-{part}"
    stranger(*([f"{index_name}.theirs", {"aliases": {name: {}}}] if as_alias else [name]))
    with pytest.raises(IndexStateError, match=f"'{name}' is in the way"):
        build(engine, index_name, ["ours"], replace=True)
    with pytest.raises(IndexStateError, match="in the way" if part == "manifest" else "no index"):
        current(engine, index_name)
    delete_index(engine, index_name)
    assert texts_of(engine, name) == ["theirs"]
    assert len(physical(engine, index_name)) == 1


def test_an_unknown_format_is_named_and_left_alone(engine, index_name, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catalog, "FORMAT", 99)
        future = build(engine, index_name, ["future"])
    try:
        for call in (current, delete_index, lambda *args: build(*args, ["now"], replace=True)):
            with pytest.raises(IndexStateError, match="format version 99"):
                call(engine, index_name)
        assert physical(engine, index_name) == own_names(future)
    finally:
        for name in own_names(future):
            catalog.delete(engine, name)


def load_in_segments(engine, draft, count):
    draft.create("anchors", MAPPINGS)
    name = draft.generation.name("anchors")
    for n in range(count):
        engine.request("PUT", f"/{name}/_doc/{n}?refresh=true", {"text": str(n), "n": n})
    return name


def segments(engine, name):
    shards = engine.request("GET", f"/{name}/_segments")["indices"][name]["shards"]
    return max(copy["num_search_segments"] for copies in shards.values() for copy in copies)


def test_sealing_leaves_few_segments(engine, index_name):
    with new_generation(engine, index_name, replace=False) as draft:
        name = load_in_segments(engine, draft, 5)
        assert segments(engine, name) > MOST_SEGMENTS
        draft.seal()
        assert segments(engine, name) <= MOST_SEGMENTS
        assert texts_of(engine, name) == list("01234")


def test_a_merge_that_a_proxy_gives_up_on_does_not_fail_the_build(engine, proxy, index_name):
    proxy.inject("_forcemerge", answer(504, "<h1>Gateway timeout</h1>"), times=1000)
    assert_only(engine, build(Engine(proxy.url, patience=0.1), index_name, ["tea"]), ["tea"])
    assert proxy.bodies("_forcemerge")
