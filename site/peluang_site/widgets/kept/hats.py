"""The numbers that stay out in Random numbers. A device has one hat."""

from peluang import numbers
from peluang.errors import Message
from peluang.numbers import Hat
from peluang.slicing.work import Work, at_once
from peluang_site.loop.kinds import InDrawer
from peluang_site.views.language import _, listed, say


class HatKind(InDrawer[Hat]):
    name = "hats"
    prefix = "hat"
    called = Message("Random numbers")
    tool = "numbers"
    can_keep_both = False

    def loads(self, text: str) -> Work[Hat]:
        return at_once(numbers.loads, text)

    def dumps(self, thing: Hat) -> str:
        return numbers.dumps(thing)

    def key(self, thing: Hat) -> str:
        return ""

    def title(self, thing: Hat) -> str:
        return say(self.called)

    def has_led_to(self, earlier: Hat, later: Hat) -> bool:
        return earlier == later._replace(drawn=later.drawn[: len(earlier.drawn)])

    def about(self, thing: Hat) -> str:
        drawn = _("{count} drawn so far", count=len(thing.drawn))
        return f"{drawn}: … {listed(thing.drawn[-3:])}" if thing.drawn else drawn


HATS = HatKind()
