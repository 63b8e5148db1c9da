"""`linker fetch` on English Wikipedia's real `dumpstatus.json`, from a loopback server."""

import hashlib
import json
import re
import shutil
from types import SimpleNamespace

import pytest

from tests.sources.test_downloads import content, names, serving

PREFIX = "enwiki-20240801-"
FIRST_PART = "pages-articles1.xml-p1p41242.bz2"


@pytest.fixture
def status(shared_data):
    return (shared_data / "formats/meta/enwiki-20240801-dumpstatus.json").read_bytes()


@pytest.fixture
def site(status, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**12))
    with serving() as site:
        site.add_listing("enwiki", "20240801", status)
        yield site


def planned(site, folder, *arguments):
    return re.findall(rf"{PREFIX}(\S+)", site.fetch(folder, "--dry-run", *arguments).stdout)


def test_plans_every_part_once_and_in_order(site, tmp_path):
    page_props, langlinks, *parts = planned(site, tmp_path, "en")
    assert (page_props, langlinks, parts[0], len(parts)) == ("page_props.sql.gz", "langlinks.sql.gz", FIRST_PART, 67)
    pages = [int(page) for part in parts for page in re.search(r"-p(\d+)p(\d+)", part).groups()]
    assert pages == sorted(set(pages))


def test_plans_a_first_part_or_titles(site, tmp_path):
    assert f"282.0 MB  {PREFIX}{FIRST_PART}" in site.fetch(tmp_path, "en", "--first-part", "--dry-run").stdout
    tables = ["page.sql.gz", "redirect.sql.gz", "page_props.sql.gz", "langlinks.sql.gz"]
    assert planned(site, tmp_path, "--titles-only", "en") == tables


def test_downloads_through_faults(site, status, tmp_path):
    """The listing keeps its shape and names, with the sizes and checksums of small stand-ins."""
    listing = json.loads(status)
    for job in listing["jobs"].values():
        for name, entry in job["files"].items():
            body = site.files[entry["url"].lstrip("/")] = content(name)
            entry |= {"size": len(body), "sha1": hashlib.sha1(body).hexdigest()}
    site.add_listing("enwiki", "20240801", json.dumps(listing).encode())
    site.faults[PREFIX + FIRST_PART] = ["drop", (429, {"Retry-After": "7"}), "corrupt", "drop"]
    site.fetch(tmp_path, "en")
    assert len(names(tmp_path)) == 69
    assert all((tmp_path / name).read_bytes() == content(name) for name in names(tmp_path))
    assert site.pauses == [5, 7, 5]
