"""`linker fetch` against a loopback server that stands in for the dump site."""

import bz2
import gzip
import hashlib
import json
import shutil
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import linker
from linker.cli.fetch import fetch
from linker.errors import DownloadError, InputError
from linker.sources import downloads_http
from linker.sources.recognise import find_sources

JOBS = {
    "pagetable": ["page.sql.gz"],
    "redirecttable": ["redirect.sql.gz"],
    "pagepropstable": ["page_props.sql.gz"],
    "langlinkstable": ["langlinks.sql.gz"],
    "articlesdump": ["pages-articles10.xml-p100p199.bz2", "pages-articles2.xml-p9p99.bz2"],
    "articlesdumprecombine": ["pages-articles.xml.bz2"],
    "articlesmultistreamdump": ["pages-articles-multistream.xml.bz2", "pages-articles-multistream-index.txt.bz2"],
}
ARTICLE_JOBS = [job for job in JOBS if job.startswith("articles")]
LINKS = {"page_props.sql.gz", "langlinks.sql.gz"}
LANGLINKS = "enwiki-20270101-langlinks.sql.gz"
STATUS = "enwiki/20270101/dumpstatus.json"
EXPORT = "other/mediawiki_content_current/enwiki/2027-01-01/xml/bzip2/"
EXPORT_PARTS = ["enwiki-2027-01-01-p100p199.xml.bz2", "enwiki-2027-01-01-p9p99.xml.bz2"]


def content(name):
    return hashlib.shake_128(name.encode()).digest(1000)


class Site(HTTPServer):
    """Serves `files` under a mirror's prefix. Each request for a name uses up one of its `faults`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/mirror"
        self.files, self.faults, self.requests, self.pauses = {}, defaultdict(list), [], []

    def add_run(self, wiki, date, unfinished=(), jobs=JOBS, content=content):
        listed = {}
        for job, endings in jobs.items():
            listed[job] = {"status": "in-progress" if job in unfinished else "done", "files": {}}
            for name in (f"{wiki}-{date}-{ending}" for ending in endings):
                body = self.files[f"{wiki}/{date}/{name}"] = content(name)
                listed[job]["files"][name] = {"size": len(body), "sha1": hashlib.sha1(body).hexdigest()}
        self.add_listing(wiki, date, json.dumps({"jobs": listed}).encode())

    def add_listing(self, wiki, date, status):
        self.files[f"{wiki}/{date}/dumpstatus.json"] = status
        index = self.files.get(f"{wiki}/", b'<a href="../">../</a> <a href="latest/">latest/</a>')
        self.files[f"{wiki}/"] = index + f'\n<a href="{date}/">{date}/</a>'.encode()

    def add_export(self):
        self.files |= {EXPORT + name: content(name) for name in EXPORT_PARTS}
        sums = (f"{hashlib.sha256(content(name)).hexdigest()}  {name}\n" for name in EXPORT_PARTS)
        self.files[EXPORT + "SHA256SUMS"] = "".join(sums).encode()

    def ranges(self, name):
        return [headers["Range"] for path, headers in self.requests if path.endswith(name)]

    def fetch(self, folder, *arguments):
        app = typer.Typer()
        app.command()(fetch)
        arguments = ["--mirror", self.url, "--dir", str(folder), *arguments]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server, self.path.removeprefix("/mirror/")
        site.requests.append((path, self.headers))
        faults = site.faults[path.rpartition("/")[2]]
        fault = faults.pop(0) if faults else None
        if isinstance(fault, tuple):
            return self.answer(*fault)
        if path not in site.files:
            return self.answer(404, {})
        body = site.files[path]
        start = int(self.headers["Range"][6:-1]) if self.headers["Range"] and fault != "no ranges" else 0
        headers = {"Content-Length": len(body) - start}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
        if fault == "endless":
            return self.answer(200, {}, body * 2)
        sent = {"drop": body[start : start + 100], "corrupt": body[start:][::-1]}.get(fault, body[start:])
        return self.answer(206 if start else 200, headers, sent)

    def do_HEAD(self):
        self.do_GET()

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Site() as site, pytest.MonkeyPatch.context() as patch:
        patch.setattr(downloads_http, "sleep", site.pauses.append)
        patch.setenv("no_proxy", "*")
        patch.delenv("LINKER_CONTACT", raising=False)
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()


@pytest.fixture
def site():
    with serving() as site:
        site.add_run("enwiki", "20270101")
        yield site


def names(folder, prefix=""):
    return {path.name.removeprefix(prefix) for path in folder.glob(f"{prefix}*") if path.name != ".fetch.lock"}


def test_fetches_the_newest_dump_in_parts_and_says_what_to_run(site, tmp_path):
    site.add_run("enwiki", "20261201")
    folder = tmp_path / "my dumps"
    result = site.fetch(folder, "en")
    assert names(folder) == {f"enwiki-20270101-{ending}" for ending in [*LINKS, *JOBS["articlesdump"]]}
    assert all((folder / name).read_bytes() == content(name) for name in names(folder))
    assert result.stdout == f"linker build '{folder}'\n"
    assert result.stderr.index("4.0 kB  in 4 files") < result.stderr.index(": done")


def test_build_reads_what_is_fetched(site, tmp_path):
    def packed(name):
        plain = Path(linker.__file__).parent / "sample/wiki" / Path(name).stem
        return (gzip if name.endswith(".gz") else bz2).compress(plain.read_bytes())

    jobs = {job: JOBS[job] for job in ("pagepropstable", "langlinkstable", "articlesdumprecombine")}
    site.add_run("kowiki", "20270101", jobs=jobs, content=packed)
    site.fetch(tmp_path, "ko")
    kinds = {reader.kind for reader in find_sources([tmp_path], []).readers.values()}
    assert kinds == {"MediaWiki XML", "langlinks SQL", "page_props SQL"}


@pytest.mark.parametrize("unfinished", [["langlinkstable"], ARTICLE_JOBS])
def test_passes_over_an_unfinished_run(site, tmp_path, unfinished):
    site.add_run("enwiki", "20270201", unfinished)
    assert "20270201 has no" in site.fetch(tmp_path, "en").stderr
    assert names(tmp_path, "enwiki-20270101-") == {*LINKS, *JOBS["articlesdump"]}
    with pytest.raises(DownloadError, match="no complete dump of that date: 20270201 has no"):
        site.fetch(tmp_path, "en", "--date", "20270201")


@pytest.mark.parametrize(("lang", "date"), [("en", "20270101"), ("EN", "2027-01-01"), ("enwiki", "20270101")])
def test_a_date_pins_the_dump(site, tmp_path, lang, date):
    site.add_run("enwiki", "20270201")
    site.fetch(tmp_path, lang, "--date", date)
    assert LANGLINKS in names(tmp_path)


@pytest.mark.parametrize(
    ("unfinished", "articles"),
    [
        (["articlesdump"], "pages-articles-multistream.xml.bz2"),
        (["articlesdump", "articlesmultistreamdump"], "pages-articles.xml.bz2"),
    ],
)
def test_takes_one_form_of_the_articles_and_keeps_to_it(site, tmp_path, unfinished, articles):
    for jobs in (unfinished, []):
        site.add_run("enwiki", "20270101", jobs)
        site.fetch(tmp_path, "en")
        assert names(tmp_path, "enwiki-20270101-") == {*LINKS, articles}


def test_takes_the_export_when_the_run_has_no_articles_and_keeps_to_it(site, tmp_path):
    site.add_export()
    site.faults[EXPORT_PARTS[0]] = [None, "corrupt"]
    for unfinished in (ARTICLE_JOBS, []):
        site.add_run("enwiki", "20270101", unfinished)
        assert "4.0 kB  in 4 files" in site.fetch(tmp_path, "en").stderr
        assert names(tmp_path) == {*EXPORT_PARTS, *(f"enwiki-20270101-{ending}" for ending in LINKS)}
        assert (tmp_path / EXPORT_PARTS[0]).read_bytes() == content(EXPORT_PARTS[0])
    with pytest.raises(DownloadError, match="the same articles in another form"):
        site.fetch(tmp_path, "en", "--product", "classic")


def test_an_export_without_its_checksums_is_unfinished(site, tmp_path):
    site.add_export()
    site.fetch(tmp_path, "en", "--product", "export", "--first-part")
    assert names(tmp_path, "enwiki-2027-01-01-") == {"p9p99.xml.bz2"}
    del site.files[EXPORT + "SHA256SUMS"]
    with pytest.raises(DownloadError, match="no finished export"):
        site.fetch(tmp_path, "en", "--product", "export")


def test_a_first_part_and_titles_can_be_completed_later(site, tmp_path):
    site.add_run("zh_yuewiki", "20261201", ARTICLE_JOBS)
    site.fetch(tmp_path, "en", "zh-yue", "--first-part", "--titles-only", "zh-yue")
    assert names(tmp_path, "enwiki-20270101-") == {*LINKS, "pages-articles2.xml-p9p99.bz2"}
    assert names(tmp_path, "zh_yuewiki-20261201-") == {*LINKS, "page.sql.gz", "redirect.sql.gz"}
    assert "1.0 kB to download" in site.fetch(tmp_path, "en").stderr
    assert len(site.ranges("p9p99.bz2")) == len(site.ranges("p100p199.bz2")) == 1


def test_a_dry_run_lists_and_writes_nothing(site, tmp_path):
    assert f"1.0 kB  {LANGLINKS}\n" in site.fetch(tmp_path / "new", "en", "--dry-run").stdout
    assert not names(tmp_path)
    assert [path for path, _ in site.requests] == ["enwiki/", STATUS]


def test_resumes_for_as_long_as_bytes_come(site, tmp_path):
    site.faults[LANGLINKS] = ["drop"] * 8
    site.fetch(tmp_path, "en")
    assert site.ranges(LANGLINKS) == [None, *(f"bytes={start}-" for start in range(100, 900, 100))]
    assert (tmp_path / LANGLINKS).read_bytes() == content(LANGLINKS)


def test_gives_up_and_goes_on_in_the_next_run(site, tmp_path):
    site.faults[LANGLINKS] = ["drop", *[(503, {})] * 5]
    with pytest.raises(DownloadError, match="503 Service Unavailable; run the command again"):
        site.fetch(tmp_path, "en")
    assert site.pauses == [5, 10, 20, 40, 80]
    assert names(tmp_path, LANGLINKS) == {".part"}
    assert "2.9 kB to download" in site.fetch(tmp_path, "en").stderr
    assert site.ranges(LANGLINKS)[-1] == "bytes=100-"
    assert names(tmp_path, LANGLINKS) == {""}


@pytest.mark.parametrize(
    ("ending", "left", "requests"),
    [
        (".part", content(LANGLINKS), 0),
        (".part", content(LANGLINKS) + b"x", 1),
        (".part", b"x" * 10, 2),
        ("", b"x" * 1000, 1),
    ],
    ids=["whole part", "overlong part", "damaged part", "damaged file"],
)
def test_checks_what_an_earlier_run_left(site, tmp_path, ending, left, requests):
    (tmp_path / f"{LANGLINKS}{ending}").write_bytes(left)
    site.fetch(tmp_path, "en")
    assert (tmp_path / LANGLINKS).read_bytes() == content(LANGLINKS)
    assert len(site.ranges(LANGLINKS)) == requests


def test_starts_over_when_the_server_knows_no_ranges(site, tmp_path):
    site.faults[LANGLINKS] = ["drop", "no ranges"]
    site.fetch(tmp_path, "en")
    assert (tmp_path / LANGLINKS).read_bytes() == content(LANGLINKS)
    assert len(site.ranges(LANGLINKS)) == 2


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["drop", "corrupt", "no ranges", "endless", (429, {})]), max_size=8))
def test_a_file_is_whole_or_absent_whatever_happens(tmp_path_factory, faults):
    folder = tmp_path_factory.mktemp("dumps")
    with serving() as site:
        site.add_run("enwiki", "20270101")
        site.faults[LANGLINKS] = list(faults)
        try:
            site.fetch(folder, "en")
        except DownloadError:
            assert not (folder / LANGLINKS).exists()
        else:
            assert (folder / LANGLINKS).read_bytes() == content(LANGLINKS)


def test_waits_as_long_as_the_server_asks(site, tmp_path):
    site.faults["dumpstatus.json"] = [(429, {"Retry-After": "42"}), (429, {"Retry-After": "soon"})]
    site.faults[LANGLINKS] = [(429, {"Retry-After": formatdate(time.time() + 600, usegmt=True)})]
    site.fetch(tmp_path, "en")
    assert site.pauses == [42, 10, pytest.approx(600, abs=100)]


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        (["corrupt", "corrupt"], "twice did not match its sha1 checksum"),
        (["endless"], "not of the size that is listed"),
        (["drop", (416, {})], "not of the size that is listed"),
        ([(429, {"Retry-After": "7200"})], "again in 120 minutes"),
        ([(403, {})], "403 Forbidden; say how to reach you with --contact"),
        ([(404, {})], "is not on the server"),
    ],
)
def test_a_failed_file_is_named_with_its_cause_and_without_the_password(site, tmp_path, faults, message):
    site.url = site.url.replace("//", "//user:secret@")
    site.faults[LANGLINKS] = list(faults)
    with pytest.raises(DownloadError, match=f"{LANGLINKS}: .*{message}") as caught:
        site.fetch(tmp_path, "en")
    assert "secret" not in str(caught.value)
    assert LANGLINKS not in names(tmp_path)


def test_says_who_asks(site, tmp_path):
    site.fetch(tmp_path, "en", "--contact", "me@example.org")
    (agent,) = {headers["User-Agent"] for _, headers in site.requests}
    assert agent.startswith("linker/")
    assert "me@example.org" in agent
    assert "--contact" in site.fetch(tmp_path, "en").stderr
    assert "@" not in site.requests[-1][1]["User-Agent"]


@pytest.mark.parametrize("name", ["../out.bz2", "{0}/out.bz2", "{1}/../../out.bz2", "{1}\\..\\out.bz2", ".profile.bz2"])
@pytest.mark.parametrize("product", ["classic", "export"])
def test_a_listing_cannot_write_outside_the_folder(site, tmp_path, name, product):
    site.add_export()
    for listing, honest in ((STATUS, LANGLINKS), (EXPORT + "SHA256SUMS", EXPORT_PARTS[0])):
        hostile = name.format(tmp_path, honest)
        if (listing == STATUS) == (product == "classic"):
            written = json.dumps(hostile)[1:-1] if listing == STATUS else hostile
            site.files[listing] = site.files[listing].replace(honest.encode(), written.encode())
    with pytest.raises(DownloadError, match="which is no file of this dump"):
        site.fetch(tmp_path / "dumps", "en", "--product", product)
    assert not names(tmp_path)


@pytest.mark.parametrize(
    "status",
    [b"", b"<html>", b"[]", b'{"jobs": 1}', b'{"jobs": {"pagetable": {"status": "done", "files": {"a": {}}}}}'],
)
def test_a_damaged_listing_is_refused(site, tmp_path, status):
    site.files[STATUS] = status
    with pytest.raises(DownloadError, match=r"dumpstatus\.json: is damaged"):
        site.fetch(tmp_path, "en")


def test_an_endless_listing_is_refused(site, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads_http, "MAX_LISTING_BYTES", 500)
    with pytest.raises(DownloadError, match=r"dumpstatus\.json: is over"):
        site.fetch(tmp_path, "en")


@pytest.mark.parametrize(
    ("held", "message"),
    [
        ("enwiki-20261201-langlinks.sql.gz", "would mix them.*--date 20261201"),
        ("enwiki-20261201-langlinks.sql.gz.part", "--date 20261201"),
        ("old/enwiki-2026-12-01-p1p9.xml.bz2", "--date 20261201"),
        ("enwiki-latest-pages-articles.xml", "would mix them"),
        ("enwiki-20270101-pages-meta-current.xml.bz2", "the same articles in another form"),
    ],
)
def test_never_mixes_two_dumps_of_a_wiki(site, tmp_path, held, message):
    (tmp_path / held).parent.mkdir(exist_ok=True)
    (tmp_path / held).write_text("kept")
    with pytest.raises(DownloadError, match=message):
        site.fetch(tmp_path, "en")
    assert names(tmp_path) == {Path(held).parts[0]}


def test_checks_the_disk_first(site, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3000))
    with pytest.raises(DownloadError, match=r"has 3\.0 kB free and the dumps need 4\.0 kB"):
        site.fetch(tmp_path / "a" / "b", "en")
    assert not names(tmp_path)


def test_one_fetch_at_a_time_writes_to_a_folder(site, tmp_path):
    with FileLock(tmp_path / ".fetch.lock"), pytest.raises(DownloadError, match="another linker fetch"):
        site.fetch(tmp_path, "en")


def test_an_unknown_language_stops_it_before_any_download(site, tmp_path):
    with pytest.raises(DownloadError, match="jpwiki: lists no dumps; check the language"):
        site.fetch(tmp_path, "en", "jp")
    assert not names(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name the languages"),
        (["en,ko"], "not the code of a Wikipedia"),
        (["../en"], "not the code of a Wikipedia"),
        (["en", "--date", "01/02/2027"], "not a date"),
        (["en", "--contact", "a\r\nX: y"], "--contact must be"),
        (["en", "--mirror", "dumps"], "--mirror must be"),
        (["en", "--dir", __file__], "is not a folder"),
    ],
)
def test_bad_arguments_send_nothing(site, tmp_path, arguments, message):
    with pytest.raises(InputError, match=message):
        site.fetch(tmp_path, *arguments)
    assert not site.requests
