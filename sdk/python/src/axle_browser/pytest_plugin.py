"""Fixtures that pytest finds once the package is installed."""

from collections.abc import Iterator

import pytest

from . import Axle, Browser, Page


@pytest.fixture(scope="session")
def axle_client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Axle]:
    """One private axle for all the tests. Override it to give options."""
    files = tmp_path_factory.mktemp("axle")
    with Axle(private=True, artifact_dir=files, download_dir=files) as client:
        yield client


@pytest.fixture
def axle_session(axle_client: Axle) -> Iterator[Browser]:
    """A temporary session, with no cookies of any other test."""
    with axle_client.start(temporary=True) as session:
        yield session


@pytest.fixture
def axle_page(axle_session: Browser) -> Page:
    return axle_session.page
