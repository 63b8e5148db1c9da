import re

import pytest
from playwright.sync_api import expect

from linker.cli.demo import SAMPLE
from linker.documents import add_links, choose_links
from linker.web.view import standalone_page
from tests.web.service import serving
from tests.web.small_wikis import ODD_TEXT, SCRIPT


def sample_text(lang):
    return (SAMPLE / "documents" / f"{lang}.txt").read_text("utf-8")


def find_links(page, text, target):
    page.get_by_label("Your text").fill(text)
    page.select_option("#target", target)
    page.get_by_role("button", name="Find links").click()
    expect(page.locator("#message")).to_contain_text("from")


@pytest.mark.parametrize(("source", "target"), [("en", "ja"), ("ja", "ko"), ("ko", "zh"), ("zh", "en")])
def test_links_appear_in_place_and_follow_the_slider(visit, service, sample, source, target):
    text = "😀𠮷 " + sample_text(source)
    links = sample.link(text, target=target)
    page = visit(service.base_url)
    find_links(page, text, target)
    anchors, slider = page.locator("#linked a"), page.get_by_role("slider")
    expect(page.locator("#linked")).to_have_attribute("lang", source)
    expect(anchors).to_have_text([link.anchor for link in choose_links(links, 0.5)])
    slider.press("End")
    expect(anchors).to_have_text([link.anchor for link in choose_links(links, 0)])
    assert page.locator("#linked").text_content() == text
    slider.fill("1")
    expect(anchors).to_have_text([links[0].anchor])
    anchors.hover()
    expect(page.locator(f"#card h2[lang={target}]")).to_have_text(links[0].target.title)
    expect(page.locator(f"#card .lead[lang={target}]")).not_to_be_empty()


def test_the_keyboard_reaches_everything(visit, service):
    page = visit(service.base_url)
    page.select_option("#target", "ja")
    page.get_by_label("Your text").press_sequentially("The Python")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("slider")).to_be_visible()
    page.get_by_role("slider").press("Tab")
    anchor, card = page.locator("#linked a"), page.locator("#card")
    expect(anchor).to_be_focused()
    expect(card).to_contain_text(re.compile(r"Why.*Linked in \d+ of.*Other senses.*Python \(genus\)"))
    page.keyboard.press("Space")
    expect(card).to_be_focused()
    page.keyboard.press("Escape")
    expect(anchor).to_be_focused()
    expect(card).not_to_contain_text("Other senses")


def test_a_copy_has_the_links_that_show(visit, service, sample):
    text = "😀 " + sample_text("en")
    (linked,) = sample.link_many([text], target="ko", top=2)
    page = visit(service.base_url)
    find_links(page, text, "ko")
    page.get_by_role("slider").fill("2")
    page.get_by_label("Your text").fill("An edit that was not linked")
    for name in ("Markdown", "HTML", "Wikitext"):
        page.get_by_role("button", name=name).click()
        expected = add_links(linked, name.lower(), min_score=0)
        expect(page.locator("#markup")).to_have_value(expected)
        expect(page.locator("#copied")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == expected != text


def test_on_a_narrow_screen_a_tap_opens_the_card_clear_of_the_link(visit, service):
    page = visit(service.base_url, viewport={"width": 320, "height": 640}, has_touch=True)
    find_links(page, sample_text("ko") + "x" * 200, "ja")
    anchor = page.locator("#linked a").last
    anchor.evaluate("link => link.scrollIntoView({block: 'end'}) ?? scrollBy(0, -innerHeight * 0.4)")
    anchor.tap()
    expect(page.locator("#card h2")).to_be_in_viewport()
    box = anchor.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#card").bounding_box()["y"]
    assert len(page.context.pages) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_failure_is_shown(visit, service):
    page = visit(service.base_url)
    page.get_by_label("Your text").fill("茶")
    page.get_by_role("button", name="Find links").click()
    expect(page.locator("#message")).to_have_text("The language is unsure (ja, zh): choose it under From")


def assert_all_is_text(page):
    expect(page.locator("#linked .anchor")).to_have_text(["oolong", "sencha", "matcha"])
    assert page.locator("#linked").text_content() == ODD_TEXT
    for anchor in page.locator("#linked .anchor").all():
        anchor.focus()
        expect(page.locator("#card h2")).to_contain_text(SCRIPT)
        expect(page.locator("#card .lead")).to_contain_text(SCRIPT)
        assert page.evaluate("[...document.links].every(link => /^https?:$/.test(link.protocol))")
        assert page.locator("main img, main script").count() == 0
    assert page.evaluate("window.hacked") is None


def test_users_and_stored_text_stays_text(visit, engine_url, odd):
    with serving(engine_url, odd.index) as client:
        page = visit(client.base_url)
        find_links(page, ODD_TEXT, "ja")
        assert_all_is_text(page)


def as_file(folder, linker, text, target, min_score):
    (found,) = linker.explain_many([text], source="en", target=target, leads=True)
    (folder / "view.html").write_text(standalone_page(found, min_score), "utf-8")
    return (folder / "view.html").as_uri()


def test_text_stays_text_in_the_file_too(visit, odd, tmp_path):
    assert_all_is_text(visit(as_file(tmp_path, odd, ODD_TEXT, "ja", 0)))


def test_the_file_has_its_links_without_javascript_and_a_slider_with_it(visit, sample, tmp_path):
    file, links = as_file(tmp_path, sample, sample_text("en"), "ja", 0.6), sample.link(sample_text("en"), target="ja")
    for enabled in (False, True):
        page = visit(file, java_script_enabled=enabled)
        expect(page.locator("#linked a[href]")).to_have_text([link.anchor for link in choose_links(links, 0.6)])
        expect(page.locator("#count")).to_be_visible(visible=enabled)
    page.get_by_role("slider").press("End")
    expect(page.locator("#linked a")).to_have_count(len(choose_links(links, 0)))


def test_a_models_shares_are_drawn(visit, trained, tmp_path):
    page = visit(as_file(tmp_path, trained, "Topic110 and Topic111", "en", 0))
    page.locator("#linked .anchor").first.focus()
    widths = [bar.bounding_box()["width"] for bar in page.locator("#card .bar").all()]
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > widths[-1]
