"""The README's examples, with the tests' build of the sample in the place of "demo"."""

import re
import shlex
from pathlib import Path

import pytest

from linker.cli.demo import SAMPLE
from tests.explain.replay import ROOT, code_blocks

PAGE = "../README.md"


def test_the_command_prints_what_is_shown(cli, sample_index):
    command, *shown = code_blocks(PAGE, "console")[0].splitlines()
    _, _, text, _, _, *arguments = shlex.split(command.replace("demo", sample_index))
    assert cli(*arguments, input=text).stdout.splitlines() == shown


def test_the_module(sample_index, engine_url, monkeypatch, capsys):
    monkeypatch.setenv("LINKER_URL", engine_url or "")
    exec(code_blocks(PAGE, "python")[0].replace("demo", sample_index), {})
    assert re.search(r"(?m)^서울 0 2 0\.\d+ Seoul https://en.wikipedia.org/wiki/Seoul$", capsys.readouterr().out)


def test_the_steps_with_ones_own_data(cli, index_name, tmp_path):
    """The sample stands in for the download. Of `fetch` and `serve`, only the options are checked."""
    (tmp_path / "dumps").symlink_to(SAMPLE / "wiki")
    (tmp_path / "report.md").write_text("We drank *green tea*.\n", encoding="utf-8")
    for line in code_blocks(PAGE, "sh")[1].splitlines():
        _, *arguments = shlex.split(line, comments=True)
        only_options = ["--help"] * (arguments[0] in ("fetch", "serve"))
        done = cli(*arguments, *only_options, cwd=tmp_path, env={"LINKER_INDEX": index_name})
        assert done.returncode == 0, done.stderr
    assert "*[green tea](https://ko.wikipedia.org/" in (tmp_path / "linked.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for file, section in re.findall(r"\]\(([\w/.-]+\.(?:md|png))(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        target = Path(page.parent, file)
        assert target.exists(), file
        if section:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert section in [heading.lower().replace(" ", "-") for heading in headings], section
