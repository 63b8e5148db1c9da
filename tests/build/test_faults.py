"""A build that is killed, interrupted or out of disk harms nothing."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from linker import EngineError, Linker
from tests.engine.helpers import physical
from tests.engine.proxy import answer as answer_with
from tests.engine.proxy import edit
from tests.linking.corpora import NAMES, generated_sources, page, write

STEPS = [
    "Reading sources",
    "Resolving links",
    "Loading concepts",
    "Counting terms",
    "Loading terms",
    "Merging",
    "Training",
]
TEXT = f"Tea and {NAMES['en'][0]}"


@pytest.fixture
def sources(tmp_path):
    return generated_sources(tmp_path / "sources")


@pytest.fixture
def faulty_build(engine, engine_url, sources, tmp_path, request):
    def run(index, fault, moment):
        command = [sys.executable, "-m", "tests.build.faulty", fault, moment, "build", *sources, "--replace"]
        own = {"LINKER_URL": engine_url or engine.address, "LINKER_INDEX": index, "LINKER_HOME": str(tmp_path / "home")}
        return subprocess.run(
            command, capture_output=True, text=True, cwd=request.config.rootpath, env=os.environ | own
        )

    return run


@pytest.fixture(scope="module")
def old(engine_url, new_index_name, tmp_path_factory):
    with Linker(engine_url, new_index_name()) as linker:
        linker.build([write(tmp_path_factory.mktemp("old") / "a.jsonl", [page("en", "Tea", langlinks={"ja": "茶"})])])
    return linker.index


def answer(engine_url, index):
    with Linker(engine_url, index) as linker:
        return [link.target.title for link in linker.link(TEXT, source="en", target="ja")]


@pytest.mark.parametrize("moment", [*STEPS, "a function in a query", "a long query", "an Arrow source"])
def test_ctrl_c_is_quiet_and_leaves_nothing_in_the_engine(engine, engine_url, old, faulty_build, moment):
    before = physical(engine, old)
    result = faulty_build(old, "ctrl-c", moment)
    assert [line for line in result.stderr.splitlines() if line and not line.endswith("...")] == []
    assert result.returncode == 130
    assert physical(engine, old) <= before
    assert answer(engine_url, old) == ["茶"]


@pytest.mark.parametrize("moment", ["Reading sources", "Resolving links", "Counting terms"])
def test_a_full_disk_is_one_line(engine, engine_url, old, faulty_build, tmp_path, moment):
    before = physical(engine, old)
    result = faulty_build(old, "full-disk", moment)
    [line] = [line for line in result.stderr.splitlines() if not line.endswith("...")]
    assert result.returncode == 1
    assert str(tmp_path / "home") in line
    assert "File too large" in line
    assert physical(engine, old) <= before
    assert answer(engine_url, old) == ["茶"]


@pytest.mark.parametrize("moment", STEPS)
def test_the_old_index_outlives_a_killed_build(engine_url, old, faulty_build, moment):
    assert faulty_build(old, "kill", moment).returncode == -signal.SIGKILL
    assert answer(engine_url, old) == ["茶"]


def test_the_next_build_clears_up_and_reads_no_finished_source(
    engine, engine_url, index_name, faulty_build, sources, tmp_path, monkeypatch
):
    assert faulty_build(index_name, "kill", "Merging").returncode == -signal.SIGKILL
    leftovers, builds = physical(engine, index_name), tmp_path / "home/builds"
    assert leftovers
    assert any(builds.iterdir())

    # Changed behind the build's back, with its size and time kept: only a second reading could tell.
    titles = sources[-1]
    stat = titles.stat()
    titles.write_bytes(titles.read_bytes().replace(NAMES["ja"][0].encode(), "ヌヌヌ".encode()))
    os.utime(titles, ns=(stat.st_atime_ns, stat.st_mtime_ns))

    url = engine_url or engine.address
    monkeypatch.setenv("LINKER_HOME", str(tmp_path / "home"))
    with Linker(url, index_name) as linker:
        linker.build(sources, train=False)
    assert answer(url, index_name) == [NAMES["ja"][0]]
    assert not physical(engine, index_name) & leftovers
    assert not any(builds.iterdir())


def test_ctrl_c_does_not_wait_for_a_merge(engine, engine_url, proxy, old, sources, tmp_path):
    before, merging, ended = physical(engine, old), threading.Event(), threading.Event()

    def hold(forward, body):
        merging.set()
        ended.wait()

    proxy.inject("_forcemerge", hold)
    start = "import signal, linker.cli; signal.signal(signal.SIGINT, signal.default_int_handler); linker.cli.main()"
    command = [sys.executable, "-c", start, "build", *sources, "--replace", "--url", proxy.url, "--index", old]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=os.environ | {"LINKER_HOME": str(tmp_path)}) as build:
        try:
            assert merging.wait(120)
            build.send_signal(signal.SIGINT)
            assert b"Traceback" not in build.communicate(timeout=120)[1]
        finally:
            ended.set()
    assert build.returncode == 130
    assert physical(engine, old) <= before
    assert answer(engine_url, old) == ["茶"]


def reject_one_record(content):
    content["items"][-1] = {"create": {"status": 400, "error": {"type": "mapper_parsing_exception", "reason": "no"}}}


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        ("_bulk", edit(reject_one_record)),
        ("_forcemerge", answer_with(500, {"error": {"type": "i_o_exception", "reason": "No space left on device"}})),
        ("_aliases", answer_with(400, {"error": {"type": "illegal_argument_exception", "reason": "no"}})),
    ],
)
def test_a_refusal_keeps_the_old_index_and_the_sources_that_were_read(
    engine, engine_url, proxy, old, sources, tmp_path, monkeypatch, path, fault
):
    before = physical(engine, old)
    proxy.inject(path, fault, times=2)
    with monkeypatch.context() as patch, Linker(proxy.url, old) as linker, pytest.raises(EngineError):
        patch.setenv("LINKER_HOME", str(tmp_path / "home"))
        linker.build(sources, replace=True, train=False)
    assert len(list(tmp_path.glob("home/builds/*/source-*/source.json"))) == len(sources)
    assert physical(engine, old) <= before
    assert answer(engine_url, old) == ["茶"]
