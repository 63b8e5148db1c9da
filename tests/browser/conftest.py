"""LINKER_TEST_BROWSER names a Chromium binary."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.web.service import service  # noqa: F401
from tests.web.small_wikis import odd, trained  # noqa: F401

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")  # Playwright holds the thread's event loop, which other tests need back
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ["LINKER_TEST_BROWSER"], args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a page. A script error, a breach of the CSP or a request to anywhere else fails the test."""
    contexts, problems = [], []

    def open_page(address, **options):
        def only_own(route):
            if route.request.url.startswith(str(address)):
                return route.continue_()
            problems.append(route.request.url)
            return route.abort()

        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        contexts[-1].route("**/*", only_own)
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda line: problems.append(line.text) if "Security Policy" in line.text else None)
        page.goto(str(address))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
