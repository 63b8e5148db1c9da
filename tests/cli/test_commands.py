"""The commands around `link`, and what all of them say when they cannot work."""

import json
import re

import pytest

from linker.cli.demo import SAMPLE

COMMANDS = ["demo", "fetch", "build", "link", "explain", "evaluate", "backtest", "train", "status", "serve", "engine"]


def assert_one_line(result, cause):
    [line] = [line for line in result.stderr.splitlines() if not line.endswith("...")]
    assert re.match(f"linker: .*{cause}", line)
    assert (result.returncode, result.stdout) == (1, "")


def test_help_lists_every_command(cli):
    assert re.findall(r"(?m)^  ([a-z]+) ", cli("--help").stdout.partition("Commands:")[2]) == COMMANDS


def test_demo_links_each_way_and_replaces_no_users_index_unasked(cli, index_name, tmp_path):
    (tmp_path / "titles.tsv").write_text("en\tfr\nTea\tThé\n", encoding="utf-8")
    assert cli("build", tmp_path / "titles.tsv", "--index", index_name).returncode == 0
    assert_one_line(cli("demo", env={"LINKER_INDEX": index_name}), "exists: pass --replace")
    result = cli("demo", "--index", index_name, "--replace")
    assert result.returncode == 0, result.stderr
    pairs = re.findall(r"\.txt: (\w+) -> (\w+), \d+ links", result.stdout)
    assert pairs == [("en", "zh"), ("en", "ja"), ("en", "ko"), ("zh", "en"), ("ja", "en"), ("ko", "en")]
    assert re.search(r"green tea +185 +Green tea +緑茶", result.stdout)
    assert f"linker link --index {index_name} " in result.stderr


def test_status(run):
    shown = run("status").stdout
    assert re.search(r"on (OpenSearch|Elasticsearch) \d", shown)
    assert re.search(r"(?m)^en +45 .* english +smoothed prior$", shown)
    for file in (SAMPLE / "wiki").iterdir():
        assert re.search(rf"(?m)^{file.name} .* 2027-01-01 ", shown)


def test_the_index_is_named_before_or_after_the_command(cli, sample_index):
    for arguments in (["--index", sample_index, "status"], ["status", "--index", sample_index]):
        result = cli(*arguments, "--format", "json", env={"LINKER_INDEX": "linker-test-other"})
        assert json.loads(result.stdout)["index"] == sample_index


def test_backtest_compares_methods(run):
    result = run(
        "backtest", "--from", "ja", "--to", "en", "--method", "learned", "--method", "kslp-2", "--format", "json"
    )
    rows = json.loads(result.stdout)
    assert [row["method"] for row in rows] == ["learned", "learned", "kslp-2", "kslp-2"]
    assert all(0 < row["LMAP"] <= row["boundary"] <= 1 for row in rows)


@pytest.mark.parametrize("command", [["status"], ["train"], ["backtest"], ["link", "--to", "ja"]], ids=lambda c: c[0])
def test_no_index(cli, index_name, command):
    assert_one_line(cli(*command, "--index", index_name, input="Tea"), f"no index '{index_name}'.*linker build")


@pytest.mark.parametrize("command", [["build", SAMPLE / "wiki"], ["link", "--to", "ja"]], ids=lambda c: c[0])
def test_no_engine(run, closed_url, command):
    assert_one_line(run("--url", closed_url, *command, input="Tea"), closed_url)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("link tea.txt --to xx", "no language 'xx': it has en"),
        ("link short.txt --to en", "short.txt: the language is unsure"),
        ("link empty.txt --to ja", "empty.txt: .*empty"),
        ("link binary.txt --to ja", "binary.txt: .*binary"),
        ("link missing.txt --to ja", "missing.txt: "),
        ("link tea.txt --to ja --never missing.txt", "missing.txt: "),
        ("link tea.txt --to ja -o tea.txt/out", "tea.txt"),
        ("build tea.txt", "exists: pass --replace"),
        ("build empty.txt --replace", "empty.txt: .*empty"),
        ("build binary.txt --replace", "binary.txt: "),
        ("build cut.xml --replace", "cut.xml: .*cut"),
        ("backtest --from de", "no de pages with links"),
    ],
)
def test_bad_input_gets_one_line_and_harms_no_index(run, sample, tmp_path, arguments, cause):
    dump = (SAMPLE / "wiki/enwiki-20270101-pages-articles.xml").read_bytes()
    files = {"tea.txt": b"Tea", "short.txt": "東京".encode(), "empty.txt": b"", "binary.txt": bytes(range(256))}
    for name, content in (files | {"cut.xml": dump[:20_000]}).items():
        (tmp_path / name).write_bytes(content)
    before = sample.status()
    assert_one_line(run(*arguments.split()), cause)
    assert sample.status() == before
