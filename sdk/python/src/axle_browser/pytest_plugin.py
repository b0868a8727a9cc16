"""Fixtures and options that pytest finds once the package is installed."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from . import Axle, AxleError, Browser, Page
from . import _unchecked as unchecked

if TYPE_CHECKING:
    from pluggy import Result

__tracebackhide__ = True

EVIDENCE_SECONDS = 10
WATCHED = pytest.StashKey[tuple[Browser, pytest.TempPathFactory]]()


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, None, None]:
    """After every plugin and conftest has added its options: one that has these already keeps them, for both."""
    yield
    group = parser.getgroup("axle")
    _, missing = parser.parse_known_and_unknown_args(["--headed", "--base-url=/"])
    if "--headed" in missing:
        group.addoption("--headed", action="store_true", help="show the browser's window")
    if "--base-url=/" in missing:
        group.addoption("--base-url", metavar="URL", help="what relative addresses start from")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("base_url", "what relative addresses start from")


def pytest_configure(config: pytest.Config) -> None:
    if not any(name.startswith("playwright") for name, plugin in config.pluginmanager.list_name_plugin() if plugin):
        config.pluginmanager.register(PlainNames())


class PlainNames:
    """Playwright's own plugin keeps this name, where it is installed."""

    @pytest.fixture
    def page(self, axle_page: Page) -> Page:
        return axle_page


@pytest.fixture(scope="session")
def base_url(pytestconfig: pytest.Config) -> str | None:
    """Override it for a server that the tests start."""
    return pytestconfig.getoption("--base-url", None) or pytestconfig.getini("base_url") or None


@pytest.fixture(scope="session")
def axle_client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Axle]:
    """One private axle for all the tests. Override it to give options."""
    files = tmp_path_factory.mktemp("axle")
    with Axle(private=True, artifact_dir=files, download_dir=files) as client:
        yield client


@pytest.fixture
def axle_session(
    axle_client: Axle, base_url: str | None, request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Browser]:
    """A temporary session, with no cookies of any other test."""
    is_headed = request.config.getoption("--headed", False)
    with (
        axle_client.start(temporary=True, headless=False) if is_headed else axle_client.start(temporary=True) as session
    ):
        session.base_url = base_url and str(base_url)
        request.node.stash[WATCHED] = (session, tmp_path_factory)
        yield session


@pytest.fixture
def axle_page(axle_session: Browser) -> Page:
    return axle_session.page


@pytest.hookimpl(trylast=True)
def pytest_runtest_call() -> None:
    """After the test itself, if that has passed."""
    unchecked.refuse()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Result[pytest.TestReport], None]:
    report = (yield).get_result()
    if not report.passed:
        unchecked.take()
    if report.failed and report.when != "teardown" and WATCHED in item.stash:
        session, folders = item.stash[WATCHED]
        report.sections.append(("The page", _evidence(session, folders.mktemp("failure") / "page.png")))


def _evidence(session: Browser, picture: Path) -> str:
    """axle masks the secrets in both the view and the picture."""
    parts = []
    try:
        parts.append(session.snapshot(detail="normal", timeout=EVIDENCE_SECONDS)["text"])
        session.page.screenshot(picture, timeout=EVIDENCE_SECONDS * 1000)
        parts.append(f"picture: {picture}")
    except AxleError as error:
        parts.append(f"Cannot show it: {error}")
    return "\n".join(parts)
