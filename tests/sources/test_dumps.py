import bz2
import gzip
import lzma
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fuzz import SQL, check_sql
from linker.errors import InputError, LimitError
from linker.sources import files


def page(title, text, ns=0, extra="", page_id=1):
    revision = f"<id>99</id><timestamp>2025-03-04T00:00:00Z</timestamp><text>{escape(text)}</text>"
    return f"<page><title>{title}</title><ns>{ns}</ns><id>{page_id}</id>{extra}<revision>{revision}</revision></page>\n"


def dump(*pages, lang="en", database="enwiki", base="https://en.wikipedia.org/wiki/Main_Page", extra=""):
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{lang}">\n'
        f"<siteinfo><dbname>{database}</dbname><base>{base}</base>{extra}</siteinfo>\n{''.join(pages)}</mediawiki>\n"
    )


TEA = page("Tea", "A [[drink]].[[Category:Drinks]][[ja:茶]]")


def multistream(data):
    return bz2.compress(data[:200]) + bz2.compress(data[200:])


@pytest.mark.parametrize("pack", [bytes, bz2.compress, multistream, gzip.compress, lzma.compress])
def test_dump_is_known_by_its_content(read, pack):
    pages = [
        TEA,
        page("Cha", "#REDIRECT [[Tea#Names]]", extra='<redirect title="Tea" />'),
        page("Chai", "#redirect [[cha]]"),
        page("Category:Drinks", "[[Category:Food]]", ns=14),
        page("Talk:Tea", "Hello", ns=1),
        page("Empty", ""),
    ]
    result = read("data.bin", pack(dump(*pages).encode()))
    assert result.rows("pages") == [("en", "Tea", "1", None, "A drink.", [2], [7], ["Drink"], ["Drinks"], False, True)]
    assert result.rows("redirects") == [("en", "Cha", "Tea"), ("en", "Chai", "Cha")]
    assert result.rows("categories") == [("en", "Drinks", "Food")]
    assert result.rows("langlinks") == [("en", "Tea", None, "ja", "茶")]
    assert (result.source.kind, result.source.languages, result.source.date) == ("MediaWiki XML", ("en",), "2025-03-04")
    assert result.source.skipped == {"pages that are not articles": 1, "articles without text (first: Empty)": 1}


def test_only_the_last_revisions_own_text_is_read(read):
    revisions = "<revision><text>Old.</text></revision>"
    revisions += "<revision><content><text>Slot.</text></content><text>New.</text></revision>"
    result = read("a.xml", dump(f"<page><title>Tea</title><ns>0</ns>{revisions}</page>"))
    assert result.rows("pages", "text") == [("New.",)]


def test_another_wiki_has_its_own_urls_case_and_namespaces(read):
    extra = '<case>case-sensitive</case><namespaces><namespace key="14">Luokka</namespace></namespaces>'
    xml = dump(
        page("a b?", "[[tee]][[Luokka:x]]"), lang="fi", database="mywiki", base="https://a.example/w/Main", extra=extra
    )
    assert read("a.xml", xml).rows("pages", "lang url link_targets categories wikipedia") == [
        ("fi", "https://a.example/w/a_b%3F", ["tee"], ["x"], False)
    ]


def test_the_pages_settle_a_disagreement_of_name_and_header(read):
    assert read("kowiki-a.xml", dump(page("차", "차.[[분류:음료]]"))).rows("pages", "lang categories") == [
        ("ko", ["음료"])
    ]
    with pytest.raises(InputError, match=r'header says .* "en" but its name says "ko"'):
        read("kowiki-b.xml", dump(TEA))


@pytest.mark.parametrize("bad", ["<text>&bomb;</text>", "<text>\0</text>", "<text>&#xD800;</text>", "<text>"])
def test_a_bad_page_costs_only_itself(read, bad):
    result = read("a.xml", dump(f"<page><title>Bad</title>{bad}</page>", TEA))
    assert result.rows("pages", "title") == [("Tea",)]
    assert result.source.skipped == {"pages that are not well-formed XML or are over 10 MB (first: Bad)": 1}


@pytest.mark.parametrize("pack", [bytes, bz2.compress, gzip.compress, lzma.compress])
@pytest.mark.parametrize("pages", [1, 12_000])
def test_a_cut_off_dump_is_refused(read, pack, pages, capfd):
    content = pack(dump(*[page("Talk:A", str(number), ns=1) for number in range(pages)]).encode())
    with pytest.raises(InputError, match=r"a\.xml: is cut off"):
        read("a.xml", content[:-20])
    assert capfd.readouterr().err == ""


def test_entity_declarations_are_refused(read):
    with pytest.raises(LimitError, match="declares XML entities"):
        read("a.xml", '<!DOCTYPE mediawiki [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + dump(TEA))


def test_a_page_without_end_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_RECORD_SIZE", 1 << 20)
    with pytest.raises(LimitError, match="over the limit of 1 MB"):
        read("a.xml", dump(page("Tea", "a" * (3 << 20))))


def sql(table, columns, rows, database="enwiki", between="", footer="-- Dump completed on 2026-01-01\n"):
    definition = "".join(f"  `{column}` blob NOT NULL,\n" for column in columns.split())
    return (
        f"/*M!999999\\- enable the sandbox mode */\n-- Host: db    Database: {database}\n"
        f"CREATE TABLE `{table}` (\n{definition}  PRIMARY KEY (`a`,`b`)\n) ENGINE=InnoDB;\n"
        f"INSERT INTO `{table}` VALUES{between or ' '}{f',{between}'.join(rows)};\n{footer}"
    )


LANGLINKS = ("langlinks", "ll_from ll_lang ll_title")


@pytest.mark.parametrize("between", ["", "\n", "\r\n  "])
def test_langlinks_in_each_layout(read, between):
    rows = ["(1,'fr','L\\'eau),(2')", "(2,'de','Kategorie:Tee')", "(3,'ja','')", "(4,'de')", "(5,'zh-yue','茶#史')"]
    result = read("enwiki-20260102-x.gz", gzip.compress(sql(*LANGLINKS, rows, between=between).encode()))
    assert result.rows("langlinks") == [("en", None, "1", "fr", "L'eau),(2"), ("en", None, "5", "zh-yue", "茶")]
    assert (result.source.kind, result.source.date) == ("langlinks SQL", "2026-01-02")
    assert result.source.skipped == {
        "language links that lead to no article": 2,
        "rows that do not fit the table (first: (4,'de'))": 1,
    }


def test_columns_are_found_by_name(read):
    columns = "page_id page_title page_namespace page_restrictions page_is_redirect page_random"
    result = read("a.sql", sql("page", columns, ["(1,'Green_tea',0,'',1,1e-05)", "(2,'Tea',1,NULL,0,0.5)"]))
    assert result.rows("titles") == [("en", "Green tea", "1", True)]


def test_page_props_with_a_value_that_is_no_utf8(read):
    rows = ["(1,'wikibase_item','Q72',NULL)", "(1,'x','BLOB',NULL)", "(2,'disambiguation','',NULL)"]
    content = sql("page_props", "pp_page pp_propname pp_value pp_sortkey", rows).encode().replace(b"BLOB", b"\xff\xe8")
    result = read("a.sql", content)
    assert result.rows("sitelinks") == [("Q72", "en", None, "1", False)]
    assert result.rows("disambiguations") == [("en", "2")]
    assert result.source.skipped == {}


def test_redirects(read):
    rows = ["(1,0,'Green_tea',NULL)", "(2,4,'About','')", "(3,0,'Tea','wikt')"]
    result = read("a.sql", sql("redirect", "rd_from rd_namespace rd_title rd_interwiki", rows))
    assert result.rows("redirect_ids") == [("en", "1", "Green tea")]


def test_sitelinks_keep_only_wikipedias_articles(read):
    rows = [
        "(1,7,'zh_yuewiki','茶')",
        "(2,7,'commonswiki','Tea')",
        "(3,7,'enwikiquote','Tea')",
        "(4,8,'enwiki','Category:Tea')",
    ]
    content = sql("wb_items_per_site", "ips_row_id ips_item_id ips_site_id ips_site_page", rows, "wikidatawiki")
    assert read("a.sql", content).rows("sitelinks") == [("Q7", "zh-yue", "茶", None, False)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.sql", sql(*LANGLINKS, ["(1,'ja','茶')"], footer=""), "is cut off"),
        ("a.sql", sql(*LANGLINKS, ["(1,'ja','茶')"], footer="")[:-4], "is cut off"),
        ("a.sql", sql("langlinks", "ll_from", []), "lacks the column ll_lang"),
        ("kowiki-langlinks.sql", sql(*LANGLINKS, []), 'header says enwiki but its name says "ko"'),
        ("a.sql", sql(*LANGLINKS, [], "loginwiki"), "not a Wikipedia"),
        ("a.sql", sql("sites", "site_id", []), "table sites, which is not needed"),
        ("a.xml", dump(TEA).encode("utf-16"), "not in UTF-8"),
    ],
    ids=["no footer", "mid row", "column", "two languages", "other wiki", "other table", "utf-16"],
)
def test_refusal(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


@given(st.lists(st.sampled_from(SQL), max_size=20))
def test_any_sql_value_comes_back(parts):
    check_sql("".join(parts))
