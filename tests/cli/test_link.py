"""`linker link`: its inputs, options, formats and output files."""

import json
import os
import subprocess
import sys
import time

import pytest
from lxml import etree

from tests.linking.corpora import write

PARIS = "https://ja.wikipedia.org/wiki/%E3%83%91%E3%83%AA"
TOPIC = """<?xml version="1.0" encoding="UTF-8"?>
<article><header><title>Tokyo</title><id>905</id></header><bdy><p>Tokyo is a café away from Paris.</p></bdy></article>
"""


@pytest.fixture
def link(run):
    """Links to Japanese, and returns the output of a run that went well."""

    def output(*arguments, input=""):
        result = run("link", "--to", "ja", *arguments, input=input)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return output


def anchors(jsonl):
    return [(one["id"], [link["anchor"] for link in one["links"]]) for one in map(json.loads, jsonl.splitlines())]


def test_the_table_shows_the_pivot(run):
    heading, columns, row = run("link", "--to", "ko", input="It is a thermometer.").stdout.splitlines()
    assert heading.endswith("en -> ko, 1 link")
    assert columns.split() == ["score", "anchor", "at", "concept", "target", "via"]
    assert row.split()[1:5] == ["thermometer", "8", "Thermometer", "온도계"]
    assert row.split()[5] in ("de", "ja", "zh")


def test_jsonl(link):
    found = json.loads(link("-", "--format", "jsonl", "--title", "Tokyo", input="😀 From Tokyo\r\nto Paris."))
    [one] = found["links"]
    assert (found["title"], found["source"], found["target"]) == ("Tokyo", "en", "ja")
    assert (one["anchor"], one["start"], one["end"], one["concept"]) == ("Paris", 17, 22, "Paris")
    assert one["target"] == {"lang": "ja", "title": "パリ", "id": one["target"]["id"], "url": PARIS}
    assert 0 < one["score"] <= 1


def test_ntcir_and_trec_runs(link, sample, tmp_path):
    (tmp_path / "905.xml").write_text(TOPIC, encoding="utf-8")
    paris = sample.link("Paris", target="ja")[0].target.id
    [topic] = etree.fromstring(link("905.xml", "--format", "ntcir").encode()).iter("topic")
    [anchor] = topic.iter("anchor")
    assert (topic.get("file"), anchor.get("name"), anchor.findtext("tofile")) == ("905", "Paris", paris)
    assert (int(anchor.get("offset")), anchor.get("length")) == (TOPIC.encode().index(b"Paris"), "5")
    assert link("905.xml", "--format", "trec").split()[:4] == ["905", "Q0", paris, "1"]


@pytest.mark.parametrize(
    ("format", "name", "text", "marked"),
    [
        (
            "markdown",
            "a.md",
            "To *Paris*, `Tokyo`.\r\n",
            f"To *[Paris]({PARIS})*, `Tokyo`.\r\n",
        ),
        (
            "html",
            "a.html",
            "<p>To Paris</p>",
            f'<p>To <a href="{PARIS}" title="パリ">Paris</a></p>',
        ),
        ("wikitext", "a.wiki", "To Paris and [[Tokyo]].", "To {{ill|Paris|ja|パリ}} and [[Tokyo]]."),
    ],
)
def test_marked_up_documents(link, tmp_path, format, name, text, marked):
    (tmp_path / name).write_bytes(text.encode())
    assert link(name, "--format", format, "--min-score", 0.1, "-o", "out") == ""
    assert (tmp_path / "out").read_bytes() == marked.encode()


def test_marked_up_documents_leave_out_low_scores_and_go_to_a_folder(link, run, tmp_path):
    write(tmp_path / "in/a.md", [["It is a thermometer."]])
    write(tmp_path / "in/sub/b.md", [["It is in South Korea."]])
    assert "name a folder with -o" in run("link", "in", "--to", "ja", "--format", "markdown").stderr
    link("in", "--format", "markdown", "-o", "out")
    assert (tmp_path / "out/a.md").read_text(encoding="utf-8") == "It is a thermometer.\n"
    assert (tmp_path / "out/sub/b.md").read_text(encoding="utf-8").startswith("It is in [South Korea](https://ja.")


@pytest.mark.parametrize(("given", "output"), [("in", "out"), ("in/a.md", "out/")])
def test_one_document_goes_to_a_folder_where_one_is_meant(link, tmp_path, given, output):
    write(tmp_path / "in/a.md", [["It is in South Korea."]])
    link(given, "--format", "markdown", "-o", output)
    assert "[South Korea](" in (tmp_path / "out/a.md").read_text(encoding="utf-8")


def test_options_reach_the_linker(link, sample, tmp_path):
    text = "In 1964 Tokyo, Kyoto, Paris and Seoul drank green tea and coffee."
    write(tmp_path / "never.txt", [["Kyoto"]])
    for options, arguments in (
        ({"dates": True, "never": ["Kyoto"]}, ["--dates", "--never", "never.txt"]),
        ({"method": "kmi-lis", "top": 2, "source": "en"}, ["--method", "kmi-lis", "--top", 2, "--from", "en"]),
    ):
        expected = [(one.anchor, one.score) for one in sample.link(text, target="ja", **options)]
        found = json.loads(link("--format", "jsonl", *arguments, input=text))["links"]
        assert [(one["anchor"], one["score"]) for one in found] == expected != []


def test_bad_documents_are_reported_and_the_rest_are_linked(run, tmp_path):
    write(tmp_path / "in/a.txt", [["To Paris."]])
    (tmp_path / "in/b.txt").write_bytes(b"\x89PNG\0\0\0")
    batch = [
        {"id": "c", "text": "To Tokyo."},
        ["{broken"],
        {"text": "Hei", "lang": "fi"},
        {"id": "d", "text": "首爾和巴黎的天气"},
    ]
    write(tmp_path / "in/c.jsonl", batch)
    result = run("link", "in", "--to", "ja", "--format", "jsonl")
    assert [(id, sorted(found)) for id, found in anchors(result.stdout)] == [
        ("a.txt", ["Paris"]),
        ("c", ["Tokyo"]),
        ("d", ["巴黎", "首爾"]),
    ]
    binary, broken, unknown = result.stderr.splitlines()
    assert ("b.txt" in binary, "c.jsonl" in broken, "no language 'fi'" in unknown) == (True, True, True)
    assert result.returncode == 1


@pytest.mark.parametrize(("source", "output"), [("in/a.md", "alias.md"), ("in/a.md", "never.txt"), ("in", "in")])
def test_an_output_never_replaces_an_input(run, tmp_path, source, output):
    files = [write(tmp_path / name, [["To South Korea."]]) for name in ("in/a.md", "in/b.md", "never.txt")]
    (tmp_path / "alias.md").symlink_to(files[0])
    result = run("link", source, "--to", "ja", "--format", "markdown", "--never", "never.txt", "-o", output)
    assert result.returncode == 1
    assert "input" in result.stderr
    assert {file.read_text() for file in files} == {"To South Korea.\n"}


@pytest.fixture
def start(engine_url, sample_index):
    """Starts to link standard input, with pipes on all three streams."""

    def process(*arguments):
        command = [sys.executable, "-m", "linker", "link", "--index", sample_index, "--to", "ja", "--format", "jsonl"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*command, *arguments], env=os.environ | {"LINKER_URL": engine_url or ""}, **pipes)

    return process


@pytest.mark.parametrize("killed", [False, True])
def test_an_output_appears_whole_or_not_at_all(start, tmp_path, killed):
    output = write(tmp_path / "out.jsonl", [["earlier"]])
    with start("-o", output) as process:
        process.stdin.write((json.dumps({"text": "To Paris." + " " * 1000}) + "\n").encode() * 200)
        process.stdin.flush()
        deadline = time.monotonic() + 60
        while not any(file.stat().st_size for file in set(tmp_path.iterdir()) - {output}):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert output.read_text() == "earlier\n"
        if killed:
            process.kill()
        process.communicate()
    assert len(output.read_bytes().splitlines()) == (1 if killed else 200)


def test_a_closed_pipe_ends_the_command_quietly(start, tmp_path):
    with start(write(tmp_path / "batch.jsonl", [{"text": "To Paris, Tokyo and Seoul."}] * 2000)) as process:
        assert json.loads(process.stdout.readline())["links"]
        process.stdout.close()
        assert process.stderr.read() == b""
