import json

import lxml.html
from hypothesis import given, settings
from hypothesis import strategies as st

from linker.cli.demo import SAMPLE
from linker.documents import choose_links
from linker.web.view import standalone_page, view_of
from tests.web.small_wikis import ODD_TEXT, SCRIPT

PIECES = ["oolong", "sencha", "matcha", " ", "\n", "😀", "<", "&amp;", '"', "]]", "|", "$data", "<!--", SCRIPT]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(PIECES), max_size=15).map("".join))
def test_text_stays_text_and_only_web_urls_become_links(odd, text):
    text += " " + ODD_TEXT
    (found,) = odd.explain_many([text], source="en", target="ja", leads=True)
    assert "".join(getattr(piece, "text", piece) for piece in view_of(found, 0).pieces) == text
    page = lxml.html.fromstring(standalone_page(found, 0))
    article = page.get_element_by_id("linked")
    assert article.text_content() == text
    assert [(child.tag, child.get("href")[:21]) for child in article] == [("a", "https://wiki.example/")] * 2
    assert (len(page.xpath("//script")), page.xpath("//img")) == (2, [])
    cards = [piece for piece in json.loads(page.get_element_by_id("data").text)["pieces"] if isinstance(piece, dict)]
    assert {card["text"]: bool(card["url"]) for card in cards} == {"oolong": True, "sencha": False, "matcha": True}
    assert all(SCRIPT in card["title"] and SCRIPT in card["lead"]["text"] for card in cards)


def test_the_command_writes_a_page_for_plain_text_and_keeps_html_as_it_is(cli, sample, tmp_path):
    text = (SAMPLE / "documents" / "en.txt").read_text("utf-8")
    (tmp_path / "in").mkdir()
    for name, content in {"a.txt": text, "b.html": "<p>The green tea</p>", "c.txt": text}.items():
        (tmp_path / "in" / name).write_text(content, "utf-8")
    options = ("--to", "ja", "--index", sample.index, "--format", "html", "--min-score", 0.6, "--title", SCRIPT)
    assert cli("link", "in", *options, "-o", "out", cwd=tmp_path).returncode == 0
    assert (tmp_path / "out/b.html").read_text("utf-8").startswith('<p>The <a href="https://ja.wikipedia.org/')

    page = lxml.html.fromstring((tmp_path / "out/c.txt.html").read_bytes())
    links = sample.link(text, target="ja")
    assert page.xpath("//@href | //@src") == [link.target.url for link in choose_links(links, 0.6)]
    assert page.findtext(".//title") == SCRIPT
    view = json.loads(page.get_element_by_id("data").text)
    assert len(view["pieces"]) // 2 == len(choose_links(links, 0)) > view["shown"] == len(page.xpath("//a"))
