import pytest

from peluang_site.builder import site


@pytest.fixture(scope="session")
def site_files():
    return site.assemble("https://example.org/club/tools")
