import gc

import pytest

from peluang_site.builder import site


def pytest_collection_finish():
    """Spare the garbage collector from walking every collected test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site_files():
    return site.assemble("https://example.org/club/tools")
