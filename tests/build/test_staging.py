import errno
import json
import os
import signal
import subprocess
import sys

import psutil
import pyarrow.parquet as pq
import pytest

from linker.build.workers import Workers
from linker.errors import InputError, LinkerError
from linker.sources.rows import SCHEMAS
from tests.sources.staged import staged


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    (folder / "deep").mkdir(parents=True)
    (folder / "deep/a.jsonl").write_text('{"lang": "en", "title": "Tea", "text": "Hot."}')
    (folder / "b.tsv").write_text("en\tde\nTea\tTee\n")
    return folder


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "staging"


def test_every_table_has_a_file_with_its_schema(data, folder):
    tables = staged(folder, [data]).tables
    assert {name: pq.read_schema(files[0]).names for name, files in tables.items()} == {
        name: schema.names for name, schema in SCHEMAS.items()
    }


def test_order_and_repeats_make_no_difference(data, folder, tmp_path):
    once = staged(folder, [data])
    twice = staged(tmp_path / "other", [data / "b.tsv", data / "deep/../b.tsv", data / "deep", data])
    assert [source.name for source in once.sources] == ["a.jsonl", "b.tsv"]
    assert once.sources == twice.sources
    assert once.rows("sitelinks") == twice.rows("sitelinks")


def test_a_dictionary_among_the_sources_is_no_title_table(data, folder):
    assert [source.kind for source in staged(folder, [data], [data / "b.tsv"]).sources] == ["page JSONL", "dictionary"]


OTHER_FILES = {
    "README": "Languages: en, ja, ko",
    "SHA256SUMS": "a" * 64 + "  a.bz2",
    "index.txt": "600:10:Tea",
    "siteinfo.json": '{"query": {"general": {"lang": "en"}}}',
    "enwiki-sites.sql": "CREATE TABLE `sites` (\n);",
    "feed.xml": "<rss></rss>",
    "a.xml.bz2.part": "BZh",
    ".hidden.tsv": "en\tja",
}


def test_a_folders_other_files_are_listed(data, folder):
    for name, content in OTHER_FILES.items():
        (data / name).write_text(content)
    result = staged(folder, [data])
    assert result.ignored.keys() == OTHER_FILES.keys()
    assert len(result.sources) == 2
    with pytest.raises(InputError, match=r"index\.txt: is a multistream index"):
        staged(folder, [data, data / "index.txt"])


def test_an_unusable_file_that_is_named_like_a_source_is_not_passed_over(data, folder):
    (data / "c.tsv").write_text("Tea\tThé\n")
    with pytest.raises(InputError, match=r"c\.tsv: is not"):
        staged(folder, [data])


def test_missing_file_and_empty_folder(tmp_path, folder):
    with pytest.raises(InputError, match="no such file"):
        staged(folder, [tmp_path / "missing"])
    with pytest.raises(InputError, match="holds no source"):
        staged(folder, [tmp_path])


def test_finished_sources_are_not_read_again_and_leftovers_go(data, folder):
    (data / "c.tsv").write_bytes(b"en\tfr\nTea\tTh\xe9\n")
    with pytest.raises(InputError, match="UTF-8"):
        staged(folder, [data])
    # The same size and time make it the same file, so only a second reading would see this change.
    page, status = data / "deep/a.jsonl", (data / "deep/a.jsonl").stat()
    page.write_text(page.read_text().replace("Hot", "Wet"))
    os.utime(page, ns=(status.st_atime_ns, status.st_mtime_ns))
    (data / "c.tsv").unlink()
    assert staged(folder, [data]).rows("pages", "text") == [("Hot.",)]
    page.touch()
    assert staged(folder, [page]).rows("pages", "text") == [("Wet.",)]
    assert len(list(folder.glob("source-*"))) == 1


def test_a_full_disk_is_one_line(data, folder, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(pq.ParquetWriter, "write_table", full)
    with pytest.raises(LinkerError, match=r"Cannot write to .*: No space left"):
        staged(folder, [data])


def test_a_large_source_keeps_its_order_in_row_groups_of_a_few_megabytes(tmp_path, folder):
    pages = [json.dumps({"lang": "en", "title": str(number), "text": "tea " * 2500}) for number in range(1200)]
    (tmp_path / "a.jsonl").write_text("\n".join([*pages, "oops"]))
    reports = []
    result = staged(folder, [tmp_path / "a.jsonl"], progress=lambda _, done, total: reports.append(done / total))
    assert result.rows("pages", "title") == [(str(number),) for number in range(1200)]
    assert result.source.skipped == {"lines that are not valid JSON (first: line 1201)": 1}
    metadata = pq.read_metadata(result.tables["pages"][0])
    assert all(200 <= metadata.row_group(n).num_rows <= 430 for n in range(metadata.num_row_groups - 1))
    assert metadata.num_row_groups > 2
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (0, 1)


def test_workers_keep_order_and_look_only_a_little_ahead():
    numbers = iter(range(100))
    with Workers(processes=2) as workers:
        results = workers.map(str, numbers)
        assert [next(results) for _ in range(3)] == ["0", "1", "2"]
        assert next(numbers) < 10


def test_a_workers_error_or_death_reaches_the_caller():
    with Workers(processes=1) as workers:
        with pytest.raises(ValueError, match="tea"):
            list(workers.map(int, ["tea"]))
        with pytest.raises(LinkerError, match="ended with status 3"):
            list(workers.map(os._exit, [3]))


UNGUARDED_SCRIPT = """
import time
from linker.build.workers import Workers
try:
    with Workers(processes=2) as workers:
        for _ in workers.map(time.sleep, [0, 600, 600]):
            print("running", flush=True)
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_busy_workers_end_silently_with_their_parent(tmp_path, ending):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as parent:
        assert parent.stdout.readline() == b"running\n"
        assert psutil.Process(parent.pid).children()
        os.killpg(parent.pid, ending)
        # The workers share the parent's standard error, which closes only when they are all gone.
        assert parent.communicate(timeout=30) == (b"", b"")
