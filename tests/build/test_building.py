"""What a build stores, read back from its records."""

import bz2

import pytest

from linker import IndexStateError, InputError, Linker
from linker.cli.demo import SAMPLE
from tests.engine.helpers import physical
from tests.linking.corpora import page, redirect, write

PAGES = [
    page("en", "Tea", "Tea is a [[Drink|drink]] from [[PRC|China]].\nChina grows tea.", langlinks={"zh": "茶"}),
    page("en", "Drink", "[[Tea]] and [[Tea|tea]] and [[Tea (meal)|tea]] and [[Green tea|green tea]]. Teapot."),
    page("en", "China", "[[China]] drinks [[Tea|TEA]], says [[Loop A|nobody]].", langlinks={"zh": "中國"}),
    page("en", "Kettle", "A kettle boils water for tea."),
    page("en", "Kettle", "Stub."),
    redirect("en", "PRC", "People's Republic"),
    redirect("en", "People's Republic", "China"),
    redirect("en", "Loop A", "Loop B"),
    redirect("en", "Loop B", "Loop A"),
    redirect("en", "Itself", "Itself"),
    page("zh", "茶", "[[綠茶]]来自[[中国]]。"),
    page("zh", "绿茶", "绿茶来自中國。"),
    page("zh", "中国", "[[绿茶]]"),
    page("zh", "後", "後"),
    page("zh", "后", "[[後]]"),
    {"lang": "en", "title": "No text"},
]
NTCIR = """<?xml version="1.0" encoding="UTF-8"?>
<article xmlns:xlink="http://www.w3.org/1999/xlink"><header><title>{}</title><id>{}</id></header><bdy>{}</bdy></article>
"""
BY_ID = '<link xlink:href="../{0:03}/{0}.xml">{1}</link>'
TO_ENGLISH = '<link xlink:label="en" xlink:href="../../../en/pages/001/1.xml" xlink:title="Tea"></link>'


def sql_dump(folder, table, columns, rows):
    declared = ",\n".join(f"  `{column}` varbinary(255)" for column in columns.split())
    lines = ["-- MariaDB dump", "-- Host: localhost    Database: kowiki", f"CREATE TABLE `{table}` (\n{declared}\n);"]
    lines += [f"INSERT INTO `{table}` VALUES {rows};", "-- Dump completed on 2027-01-01 10:00:00\n"]
    (folder / f"kowiki-20270101-{table}.sql").write_text("\n".join(lines), encoding="utf-8")


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    write(folder / "pages.jsonl", PAGES)
    japanese = {
        7: ("茶", f"茶は{BY_ID.format(8, '飲み物')}で、{BY_ID.format(99, '葉')}から作る。{TO_ENGLISH}"),
        8: ("飲料", f"飲料には{BY_ID.format(7, 'お茶')}がある。"),
    }
    for id, (title, body) in japanese.items():
        write(folder / f"ja/pages/{id:03}/{id}.xml", [[NTCIR.format(title, id, body)]])
    titles = "(7,0,'차',0),(8,0,'중국',0),(9,0,'중화_인민_공화국',1),(10,1,'토론',0)"
    sql_dump(folder, "page", "page_id page_namespace page_title page_is_redirect", titles)
    sql_dump(folder, "redirect", "rd_from rd_namespace rd_title rd_interwiki rd_fragment", "(9,0,'중국','','')")
    languages = "(7,'en','Tea'),(8,'en','China'),(10,'en','Kettle'),(99,'en','Drink')"
    sql_dump(folder, "langlinks", "ll_from ll_lang ll_title", languages)
    return folder


@pytest.fixture(scope="module")
def built(engine_url, new_index_name, sources):
    with Linker(engine_url, new_index_name()) as linker:
        linker.build([sources])
        yield linker


def records(linker, part, lang, key):
    found = linker.engine.search(f"{linker.index}-{part}", {"query": {"term": {"lang": lang}}, "size": 100})
    return {hit["_source"][key]: hit["_source"] for hit in found["hits"]["hits"]}


def senses(linker, lang):
    anchors = records(linker, "anchors", lang, "term")
    return {term: [(sense["concept"], sense["links"]) for sense in one["senses"]] for term, one in anchors.items()}


def targets(linker, text, source, target):
    return {link.anchor: link.target.title for link in linker.link(text, source=source, target=target)}


@pytest.mark.parametrize(
    ("lang", "term", "counts"),
    [
        ("en", "tea", [4, 8, 2, 4]),  # inside "green tea" too, but not in "Teapot"
        ("en", "green tea", [1, 1, 1, 1]),
        ("en", "china", [2, 3, 1, 1]),  # a page's link to itself is none
        ("en", "kettle", [1, 1, 0, 0]),  # of two pages with one title, the fuller
        ("en", "prc", [0, 0, 0, 0]),
        ("zh", "绿茶", [3, 3, 2, 2]),
        ("zh", "中国", [2, 2, 1, 1]),
    ],
)
def test_documents_and_occurrences_in_all_and_linked(built, lang, term, counts):
    record = records(built, "anchors", lang, "term")[term]
    assert [record[name] for name in ("documents", "occurrences", "linked_documents", "links")] == counts


def test_pages_that_repeat_a_title_are_counted(built):
    assert "1 of the pages had the title of a fuller one, and gave no text and no links" in built.status()["warnings"]


def test_senses_and_pages_keep_their_links(built):
    assert senses(built, "en")["tea"] == [("Tea", 3), ("Tea (meal)", 1)]
    tea = records(built, "concepts-en", "en", "title")["Tea"]
    assert (tea["lead"], tea["body"], tea["incoming"]) == ("Tea is a drink from China.", "China grows tea.", 2)
    assert [tea["links"][name] for name in ("titles", "starts", "ends")] == [["Drink", "China"], [9, 20], [14, 25]]


def test_chains_of_redirects_are_followed_and_loops_lead_nowhere(built):
    concepts, terms = records(built, "concepts-en", "en", "title"), senses(built, "en")
    assert set(concepts) == {"Tea", "Drink", "China", "Kettle", "Green tea", "Tea (meal)"}
    assert concepts["China"]["redirects"] == ["PRC", "People's Republic"]
    assert (terms["china"], terms["prc"]) == ([("China", 1)], [("China", 0)])
    assert not {"loop a", "loop b", "itself", "nobody"} & set(terms)


def test_a_concept_known_only_by_links_is_linkable(built):
    assert targets(built, "Green tea", "en", "en")["Green tea"] == "Green tea"


def test_chinese_titles_meet_across_scripts_unless_both_have_pages(built):
    incoming = {title: one["incoming"] for title, one in records(built, "concepts-zh", "zh", "title").items()}
    assert incoming == {"茶": 0, "绿茶": 2, "中国": 1, "後": 1, "后": 0}
    assert targets(built, "China", "en", "zh") == {"China": "中国"}


def test_an_ntcir_collection_links_by_id(built):
    assert senses(built, "ja") == {
        "茶": [("茶", 0)],
        "お茶": [("茶", 1)],
        "飲料": [("飲料", 0)],
        "飲み物": [("飲料", 1)],
    }
    [link] = built.link("Tea", source="en", target="ja")
    assert (link.target.title, link.target.id) == ("茶", "7")


def test_sql_tables_join_by_id_within_their_language(built):
    links = built.link("Tea, China, a kettle and a drink", source="en", target="ko")
    assert {(link.target.title, link.target.id) for link in links} == {("차", "7"), ("중국", "8")}
    assert targets(built, "중화 인민 공화국의", "ko", "en") == {"중화 인민 공화국": "China"}


def test_status_counts_what_was_read_and_skipped(built):
    status = built.status()
    counts = {entry["lang"]: (entry["pages"], entry["links"]) for entry in status["languages"]}
    assert counts == {"en": (4, 7), "ja": (2, 2), "zh": (5, 4), "ko": (0, 0)}
    read = {source["name"]: source for source in status["sources"]}
    assert read["kowiki-20270101-page.sql"]["date"] == "2027-01-01"
    assert read["pages.jsonl"]["skipped"] == {'lines with neither "text" nor "redirect" (first: line 16)': 1}
    assert not any("sources hold no" in warning for warning in status["warnings"])


def test_a_refused_build_leaves_the_old_index_whole(built, sources, tmp_path):
    def state():
        return physical(built.engine, built.index), built.status(), targets(built, "China", "en", "zh")

    before = state()
    with pytest.raises(IndexStateError, match="--replace"):
        built.build([sources])
    dump = (SAMPLE / "wiki/enwiki-20270101-pages-articles.xml").read_bytes()
    table = (SAMPLE / "wiki/enwiki-20270101-langlinks.sql").read_bytes()
    halves = {"a.xml": dump[:20_000], "a.xml.bz2": bz2.compress(dump)[:-100], "a.sql": table[:2000]}
    for name, content in halves.items():
        (tmp_path / name).write_bytes(content)
        with pytest.raises(InputError, match=f"{name}: .*cut"):
            built.build([sources, tmp_path / name], replace=True)
    assert state() == before


def test_exclude_leaves_out_topics_their_equivalents_and_their_links(engine_url, index_name, sources, tmp_path, cli):
    topics = ["--exclude", sources / "ja/pages/007/7.xml", "--exclude", write(tmp_path / "topics.txt", [["PRC"]])]
    result = cli("build", sources, "--index", index_name, *topics)
    assert "Left out 7 topics and equivalents" in result.stdout, result.stderr  # Tea in 4 languages, China in 3
    with Linker(engine_url, index_name) as linker:
        pages = {entry["lang"]: entry["pages"] for entry in linker.status()["languages"]}
        assert pages == {"en": 2, "ja": 1, "zh": 3, "ko": 0}
        assert senses(linker, "en")["drink"] == [("Drink", 0)]
        assert records(linker, "anchors", "en", "term")["tea"]["documents"] == 2
        assert targets(linker, "China has a kettle", "en", "en") == {"kettle": "Kettle"}


def test_a_build_says_what_its_sources_lack(index_name, tmp_path, cli):
    pages, topics = write(tmp_path / "a.jsonl", [page("en", "Tea")]), write(tmp_path / "topics.txt", [["Rice"]])
    result = cli("build", pages, "--index", index_name, "--exclude", topics)
    assert result.returncode == 0, result.stderr
    for lack in ("links", "redirects", "language links"):
        assert f"Warning: the sources hold no {lack}," in result.stderr
    assert "Warning: --exclude matched no page" in result.stderr
    assert "Tea" in cli("link", "--index", index_name, "--to", "en", input="Some tea").stdout
