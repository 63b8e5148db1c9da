import pytest

from linker.errors import InputError
from linker.sources.topics import read_topic_ids
from tests.sources.staged import staged

BODY = """
<image src="a.png"><caption>A <link xlink:href="../001/1.xml">cup</link></caption></image>
<b>Tea</b> () is&nbsp;a <drink wordnetid="1">
<link xlink:href="../../pages/012/7012.xml">
hot drink</link></drink>
, one of the <link>
best</link>.<ref>1</ref><sec><st>
History</st><p>It came from <link xlink:href="../005/5.xml#xpointer(a)">
China</link> &amp; <link xlink:href="../x/a.xml">India</link>.</p></sec>
<link xlink:label="ko" xlink:href="../../../ko/pages/044/3044.xml" xlink:title="차"></link>
"""


def write(path, body=BODY):
    path.parent.mkdir(parents=True, exist_ok=True)
    header = f"<title>Tea</title><id>{path.stem}</id><revision><id>1</id></revision>"
    header += "<categories><category>:Drinks</category></categories>"
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE article SYSTEM "../article.dtd">\n'
        f'<article xmlns:xlink="http://www.w3.org/1999/xlink"><header>{header}</header><bdy>{body}</bdy></article>',
        encoding="utf-8",
    )
    return path


def test_collection(tmp_path):
    write(tmp_path / "ja/pages/905/905.xml")
    write(tmp_path / "ja/pages/906/906.xml", "<p>")
    result = staged(tmp_path / "staging", [tmp_path / "ja"])
    text = "Tea is a hot drink, one of the best.\nHistory\nIt came from China & India."
    assert result.rows("pages") == [
        ("ja", "Tea", "905", None, text, [9, 58], [18, 63], ["#7012", "#5"], ["Drinks"], False, True)
    ]
    assert result.rows("langlinks") == [("ja", "Tea", "905", "ko", "차")]
    assert result.source.skipped == {"documents with XML that is cut off or not well-formed (first: 906.xml)": 1}


def test_loose_documents_are_one_source_and_their_text_tells_the_language(tmp_path):
    write(tmp_path / "some/1.xml")
    write(tmp_path / "some/2.xml", "茶是一種用-{茶葉}-沖泡的飲料。")
    result = staged(tmp_path / "staging", [tmp_path / "some"])
    assert (result.source.name, result.source.languages) == ("some", ("en", "zh"))
    assert result.rows("pages", "text")[1] == ("茶是一種用茶葉沖泡的飲料。",)


def test_topics_lists_and_titles(tmp_path):
    topic = write(tmp_path / "topics/905.xml")
    (tmp_path / "topics/ko_topics_list.txt").write_text("pages/044/3044.xml\r\n\r\nc:\\ja\\pages\\001\\1.xml\r\n")
    (tmp_path / "my_titles.txt").write_text("\ufeffGreen tea \n1984\n", encoding="utf-8")
    assert read_topic_ids([tmp_path / "topics", topic, tmp_path / "my_titles.txt"]) == [
        ("en", "905", "Tea"),
        ("ko", "3044", None),
        ("ja", "1", None),
        (None, None, "Green tea"),
        (None, None, "1984"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("pages/044/3044.xml", "not their language"),
        ("\n", "names no topic"),
        ("<article><header>", "cut off"),
        ('<!DOCTYPE a [<!ENTITY a "b">]><article/>', "declarations of entities"),
    ],
)
def test_unusable_topics(tmp_path, content, cause):
    (tmp_path / "list.txt").write_text(content)
    with pytest.raises(InputError, match=cause):
        read_topic_ids([tmp_path / "list.txt"])
