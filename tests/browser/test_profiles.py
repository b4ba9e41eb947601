"""What one test leaves in a profile does not reach the next."""

from browsing import DESKTOP, PHONE

LEAVE_TRACES = """async () => {
  localStorage.left = sessionStorage.left = window.name = "behind";
  history.pushState(null, "", "#left");
  await caches.open("left");
  await new Promise((resolve) => (indexedDB.open("left").onsuccess = resolve));
}"""
TRACES = """async () => [
  localStorage.length, sessionStorage.length, window.name.length, history.length - 1,
  (await caches.keys()).length, (await indexedDB.databases()).length,
  matchMedia("(prefers-color-scheme: dark)").matches, matchMedia("(prefers-reduced-motion)").matches,
  matchMedia("(width > 360px)").matches,
]"""


def test_a_used_profile_is_wiped(profiles):
    options = {"viewport": PHONE, "reduced_motion": "no-preference"}
    with profiles.used(options) as first:
        first.goto(profiles.plain_address)
        first.evaluate(LEAVE_TRACES)
        first.emulate_media(color_scheme="dark", reduced_motion="reduce")
        first.set_viewport_size(DESKTOP)
        first.context.new_page()
        assert all(first.evaluate(TRACES))
    with profiles.used(options) as second:
        assert second.context.pages == [first]
        assert not any(second.evaluate(TRACES))
