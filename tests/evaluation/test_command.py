import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from linker.cli.evaluate import evaluate
from linker.errors import InputError, LimitError
from linker.evaluation import files as evaluation_files
from linker.evaluation.titles import read_titles

RUN = '<crosslink-submission default_lang="zh">{}</crosslink-submission>'
QRELS = '<ltwResultsetType><ltw_Topic id="1">{}</ltw_Topic></ltwResultsetType>'
BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BOMB = f'<!DOCTYPE x [<!ENTITY e0 "tea">{BOMB}]>'
LINE = '{"id": "1", "target": "zh", "links": [%s]}\n'


def command(*arguments):
    app = typer.Typer()
    app.command()(evaluate)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_json_has_means_topics_comparisons_and_ceilings(files):
    run, other = files.run({"1": "a:99 b:11", "2": "a:12"}), files.run({"1": "a:99"}, "other.xml")
    qrels = files.qrels({"1": "11", "2": "12"})
    report = json.loads(command(run, qrels, "--against", other, "--oracle", "--format", "json").stdout)
    assert (report["mean"]["LMAP"], report["topics"]["1"]["LMAP"], report["rules"]) == (0.75, 0.5, "2013")
    assert report["against"][0]["tests"]["LMAP"] == {"difference": {"mean": 0.75, "low": 0.5, "high": 1}, "p": 0.5}
    [oracle] = report["using_answers"]
    assert (oracle["run"], oracle["mean"]["LMAP"]) == (f"{run}, oracle (uses the answers)", 1)
    assert f"{other}: 1 of 2 topics are missing and score 0" in report["notes"]


def test_the_table_and_the_plot(files):
    run, plot = files.run({"1": "a:99 b:11"}, "_$a^$.xml"), files.folder / "curve.svg"
    result = command(run, files.qrels({"1": "11"}), "--against", run, "--boundary", "--plot", plot)
    assert ["mean", "0.5000", "0.0000", "0.2000"] in [line.split()[:4] for line in result.stdout.splitlines()]
    assert "_$a^$.xml, boundary (uses the answers)" in plot.read_text()


def test_several_qrels_make_grades(files):
    qrels = files.qrels({"1": "11 12"}), files.qrels({"1": "11"}, "more.xml")
    report = json.loads(command(files.run({"1": "a:12 b:11"}), *qrels, "--graded", "--format", "json").stdout)
    assert (report["mean"]["LMAP"], report["mean"]["Q"]) == pytest.approx((1, (2 / 3 + 1) / 2))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("run.xml", "", "no topics"),
        ("run.xml", RUN.format("<topic>"), "XML is broken"),
        ("run.xml", QRELS, "the root element is <ltwResultsetType>"),
        ("run.xml", RUN.format(""), "no topics"),
        ("run.xml", RUN.format("<topic/>"), "line 1: <topic> has no file"),
        ("run.xml", RUN.format('<topic file="7"/>'), "unknown topic '7'"),
        ("run.xml", RUN.format('<topic file="1.xml"/>'), "the bare id"),
        ("run.xml", BOMB + RUN.format('<topic file="&e9;"/>'), "entity"),
        ("run.xml", LINE % "" + "{", "line 2 is neither NTCIR XML nor one JSON object"),
        ("run.xml", '{"id": "1"}', '"links" is missing'),
        ("run.xml", LINE % '{"start": "1"}', '"start" must be a whole number'),
        ("run.xml", LINE % "3", 'expected an object with "start"'),
        ("run.xml", LINE % '{"start": 2, "end": 1, "target": {}}', "make no span"),
        ("run.xml", LINE % '{"start": 1, "end": 2, "target": {}}', "neither id nor title"),
        pytest.param("run.xml", LINE % ("[" * 5000 + "]" * 5000), "one JSON object", id="deep"),
        ("run.xml", LINE % "" + LINE.replace("zh", "ja") % "", "one target language"),
        ("qrels.xml", "<ltwResultsetType/>", "no <ltw_Topic>"),
        ("qrels.xml", QRELS.format("<outLink/>"), "has no page id"),
        ("qrels.xml", QRELS.format('<outLink aoffset="x" alength="1">1</outLink>'), "whole numbers"),
        ("qrels.xml", BOMB + QRELS.format("<outLink>&e9;</outLink>"), "entity"),
        ("qrels.xml", '<!DOCTYPE x [<!ENTITY e SYSTEM "1.xml">]>' + QRELS.format("<outLink>&e;</outLink>"), "entity"),
        ("titles.tsv", "zh\t11\t茶\n", "no header"),
        ("titles.tsv", "lang,id,title\nzh,11,Paris, Texas\n", "line 2 does not fit"),
        ("titles.tsv", "lang\tid\ttitle\nja\t11\t茶\n", "the run's language, zh"),
    ],
)
def test_a_bad_file_gets_one_line_with_its_name_and_cause(files, name, text, cause):
    paths = files.run({"1": "a:11"}), files.qrels({"1": "11"}), "--titles", files.write("titles.tsv", "id,title\n11,茶")
    path = files.write(name, text)
    with pytest.raises(InputError) as raised:
        command(*paths)
    [line] = str(raised.value).splitlines()
    assert line.startswith(f"{path}: ")
    assert cause in line


@pytest.mark.parametrize(
    ("run", "qrels", "folder", "cause"),
    [
        ({"1": "a:11"}, {"1": "11"}, ".", "these qrels have no anchors"),
        ({"1": "a:11"}, {"1": "", "2": "a:11"}, ".", "topic 1 has no anchors"),
        ({"1": "far:11"}, {"1": "a:11"}, ".", "no anchor has both"),
        ({"1": "a:11"}, {"1": "a:11"}, None, "needs --topics"),
        ({"1": "a:11"}, {"1": "a:11"}, "elsewhere", "1.xml: No such file"),
    ],
)
def test_anchor_scoring_says_what_it_lacks(files, run, qrels, folder, cause):
    topics = ["--topics", files.folder / folder] if folder else []
    with pytest.raises(InputError, match=cause):
        command(files.run(run), files.qrels(qrels), "--level", "a2f", *topics)


def test_a_file_past_the_limit_is_refused(files, monkeypatch):
    monkeypatch.setattr(evaluation_files, "MAX_FILE_BYTES", 10)
    with pytest.raises(LimitError, match=r"run\.xml: larger than the limit"):
        command(files.run({"1": "a:11"}), files.qrels({"1": "11"}))


@pytest.mark.parametrize(
    "text",
    [
        'lang\tid\ttitle\nzh\t1\t"Tea" Smith\n',
        '\ufeffMy titles\r\n\r\nTitle;ID;Lang\r\n"""Tea"" Smith";1;ZH\r\n;;\r\n',
        'lang, id, title\rzh, 1, """Tea"" Smith"',
    ],
)
def test_titles_as_people_save_them(files, text):
    assert read_titles(files.write("titles.tsv", text)).rows == [("zh", "1", '"Tea" Smith')]


def test_the_command_loads_nothing_heavy_until_it_runs():
    code = "import sys, linker.cli.evaluate; print(*{'numpy', 'lxml', 'matplotlib'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
