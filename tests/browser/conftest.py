import pytest
from playwright.sync_api import sync_playwright

from tests.support.bot import Bot
from tests.support.server import Server

from .person import Person, launch


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright's loop would get in the way of async tests.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def person(browser, server):
    """Makes people, and fails the test if any of their consoles showed an error."""
    people = []

    def arrive(name, site=server.url, kind=Person, **device):
        people.append(kind(browser, name, site, **device))
        return people[-1]

    yield arrive
    errors = {one.name: one.errors for one in people if one.errors}
    for one in people:
        one.context.close()
    assert not errors


@pytest.fixture
def bot(server):
    bots = []

    def arrive(name, code=None, cookies=None):
        bots.append(Bot(server.url, name, code, cookies))
        if code and not cookies:
            bots[-1].do("ready", ready=True)
        return bots[-1]

    yield arrive
    for one in bots:
        one.close()
