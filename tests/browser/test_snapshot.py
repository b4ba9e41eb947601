"""A return visit restores Python from the snapshot that an earlier visit made."""

import pytest
from playwright.sync_api import expect

# Changes the snapshot on its way out of the cache.
ALTERING = """
const realMatch = CacheStorage.prototype.match;
CacheStorage.prototype.match = async () => {
  const stored = await realMatch();
  const bytes = new Uint8Array(await stored.arrayBuffer());
  let label = stored.headers.get("X-Snapshot");
  CHANGE;
  return new Response(bytes, { headers: { "X-Snapshot": label } });
};
"""


def is_restored(page):
    return page.locator("html[data-restored]").count() == 1


def paths(page, count):
    found = []
    for played in range(1, count + 1):
        page.click("#drop")
        expect(page.locator("#recent tbody td:first-of-type")).to_have_count(played)
        found.append(page.get_attribute("#result", "data-path"))
    return found


def test_visits_restored_from_one_snapshot_draw_differently(visit):
    one, other = visit("en/plinko/"), visit("en/plinko/")
    assert is_restored(one) and is_restored(other)
    assert paths(one, 5) != paths(other, 5)  # Sixty bits.


@pytest.mark.parametrize(
    ("change", "is_good"),
    [("", True), ("label = 'old' + label", False), ("bytes[bytes.length >> 1] ^= 1", False)],
)
def test_a_stale_or_damaged_snapshot_means_a_normal_start(visit, change, is_good):
    page = visit("en/plinko/", script=ALTERING.replace("CHANGE", change))
    assert is_restored(page) == is_good
    assert len(paths(page, 1)[0]) == 12
