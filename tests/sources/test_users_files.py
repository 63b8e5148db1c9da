"""Page JSONL, title tables and dictionaries, as people and their programs save them."""

import json

import pytest

from linker.errors import InputError

TABLE = 'en\tja\nTea\t茶\nParis, Texas\tパリス\n"Hello" song\t\n'
TABLES = {
    "clean": TABLE,
    "BOM and CRLF": "\ufeff" + TABLE.replace("\n", "\r\n"),
    "CR": TABLE.replace("\n", "\r"),
    "Unicode text": TABLE.encode("utf-16"),
    "title above": "Titles, en, by language\n\n" + TABLE,
    "header spelling": TABLE.replace("en\tja", " EN \tja-JP\t"),
    "blank rows": TABLE.replace("茶\n", "茶\n\n\t\n  \n"),
    "decomposed": TABLE.replace("パ", "ハ\u309a"),
    "fenced": f"```tsv\n{TABLE}```\n",
    "two joined": TABLE + "en\tja\n",
    "spreadsheet quotes": 'en\tja\nTea\t茶\n"Paris, Texas"\tパリス\n"""Hello"" song"\t#N/A\n',
    "line break in a cell": TABLE.replace("Paris, Texas", '"Paris,\nTexas"'),
    "tab in a cell": TABLE.replace("Paris, Texas", '"Paris,\tTexas"'),
    "commas": 'en,ja\nTea, 茶\n"Paris, Texas",パリス\n"""Hello"" song"',
    "semicolons": 'sep=;\n"en";"ja"\nTea;茶\nParis, Texas;パリス\n"""Hello"" song";\n',
    "other columns": 'id\tja\tnotes\ten\n1\t茶\tok\tTea\n2\tパリス\t\tParis, Texas\n3\t\t\t"Hello" song\n',
}


@pytest.mark.parametrize("content", TABLES.values(), ids=TABLES)
def test_title_table(read, content):
    concepts = {}
    for item, lang, title in read("titles.txt", content).rows("sitelinks", "item lang title"):
        concepts.setdefault(item, {})[lang] = title
    assert list(concepts.values()) == [
        {"en": "Tea", "ja": "茶"},
        {"en": "Paris, Texas", "ja": "パリス"},
        {"en": '"Hello" song'},
    ]


def test_titles_keep_their_own_quotes_and_case(read):
    result = read("a.tsv", 'en\tid\n"Heroes"\t<a>_b\n"Open\tteh\nlast\t\n')
    assert result.rows("sitelinks", "title") == [('"Heroes"',), ("<a>_b",), ('"Open',), ("teh",), ("last",)]


def test_a_row_with_too_many_cells_is_reported(read):
    result = read("a.csv", "en,ja\nTea,茶\nParis, Texas,パリス\n")
    assert result.source.skipped == {"rows with more cells than the header (first: line 3)": 1}
    assert result.source.counts == {"concepts": 1, "titles": 2}


def test_dictionary(read):
    result = read("a.tsv", "en\tko\ntea\t차\ncar\t차\nlonely\t\n", dictionary=True)
    assert result.rows("translations") == [("en", "tea", "ko", "차"), ("en", "car", "ko", "차")]
    assert result.rows("sitelinks") == []
    assert result.source.skipped == {"words without a translation (first: line 4)": 1}


def lines(*records):
    return "".join((record if isinstance(record, str) else json.dumps(record)) + "\n" for record in records)


TEA = {"lang": "en", "title": "tea", "text": "A 𠮷 drink."}


def test_page_and_redirect(read):
    url = "https://a.example/tea"
    page = TEA | {"id": 905.0, "url": url, "links": [[4, 9, "<b>"]], "categories": ["C"], "langlinks": {"JA": "茶"}}
    result = read("a", "\ufeff" + lines(page, "", {"lang": "EN", "title": 1984, "redirect": "tea", "text": None}))
    assert result.rows("pages") == [("en", "tea", "905", url, "A 𠮷 drink.", [4], [9], ["<b>"], ["C"], False, False)]
    assert result.rows("langlinks") == [("en", "tea", None, "ja", "茶")]
    assert result.rows("redirects") == [("en", "1984", "tea")]
    assert result.source.skipped == {}


def test_offsets_survive_leading_blank_lines_and_nul(read):
    result = read("a", lines(TEA | {"text": "\n\nA\0drink", "links": [[4, 9, "Drink"]]}))
    assert result.rows("pages", "text link_starts link_ends") == [("A drink", [2], [7])]


@pytest.mark.parametrize("link", [[4, 99, "A"], [-1, 2, "A"], [3, 3, "A"], [0.5, 2, "A"], [0, 1, ""], [0, 1], "A"])
def test_a_bad_link_costs_only_itself(read, link):
    result = read("a", lines(TEA | {"links": [link, [4, 9, "Drink"]]}))
    assert result.rows("pages", "link_targets") == [(["Drink"],)]
    assert list(result.source.skipped.values()) == [1]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("// exported today", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        (TEA | {"text": "\ud800"}, "not valid JSON"),
        ('{"title": "caf\udce9"}', "not valid UTF-8"),
        ("7", "not JSON objects"),
        (TEA | {"lang": "English"}, "language code"),
        (TEA | {"title": " "}, '"title"'),
        (TEA | {"text": None}, 'neither "text" nor "redirect"'),
        (TEA | {"categories": "Drinks"}, '"categories" is not a list'),
    ],
    ids=range(9),
)
def test_a_bad_line_is_counted(read, line, reason):
    result = read("a", lines(TEA, line, TEA).encode(errors="surrogateescape"))
    assert result.source.counts == {"pages": 2}
    (reported,) = result.source.skipped
    assert reason in reported
    assert reported.endswith("(first: line 2)")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (bytes(range(256)), "is a binary file"),
        (b"PK\x03\x04", "archive or a workbook"),
        ("English\tJapanese\nTea\t茶\n", "header holds two language codes"),
        ("en\tja\nTea\t茶\n".encode("shift-jis"), "save it as UTF-8"),
        ('en,ja\n"Tea,茶\nRice,米\n', "quote on line 2 is not closed"),
        (json.dumps([TEA], indent=1), "one object a line"),
        (lines({"title": "Tea", "text": "A"}), "nothing in it can be used: 1 lines without a language code"),
    ],
    ids=range(8),
)
def test_refusal(read, content, cause):
    with pytest.raises(InputError, match=f"sample: .*{cause}"):
        read("sample", content)


def test_a_dictionary_is_not_taken_for_a_title_table(read):
    words = "en\tja\n" + "".join(f"word {number // 2}\t語{number}\n" for number in range(100))
    with pytest.raises(InputError, match=r"words\.tsv.*--dictionary"):
        read("words.tsv", words)
    assert len(read("words.tsv", words, dictionary=True).rows("translations", "word")) == 100
