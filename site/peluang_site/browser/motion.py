"""Animation, which the browser runs by itself."""

from collections.abc import Mapping, Sequence

from js import Element
from pyscript import window

from peluang_site.browser import dom


def is_reduced() -> bool:
    """Whether the visitor asks for reduced motion."""
    return window.matchMedia("(prefers-reduced-motion: reduce)").matches


def has_waited() -> bool:
    """Whether the last press was made before Python came, so that its stage is moving already."""
    return dom.exists("[data-waited]")


def duration(seconds: float) -> float:
    """How long an animation of this length will take: no time, for a visitor who asks for reduced motion."""
    return 0 if is_reduced() else seconds


def animate(
    element: Element,
    frames: Sequence[Mapping[str, object]],
    seconds: float,
    *,
    delay: float = 0,
    easing: str = "linear",
) -> None:
    """Play `frames` on the way to the element's own style. A negative delay starts part-way."""
    if duration(seconds):
        timing = {"duration": seconds * 1000, "delay": delay * 1000, "easing": easing, "fill": "backwards"}
        element.animate(dom.to_javascript(frames), dom.to_javascript(timing))


def stop(element: Element) -> None:
    """Cancel the element's animations."""
    for animation in element.getAnimations():
        animation.cancel()
