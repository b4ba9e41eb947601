"""The list of tools. Each has a template, and a module of the same name in `ui/pages`."""

from typing import NamedTuple

from peluang.errors import Message

PLAY = Message("Play and learn")
DECIDE = Message("Decide")
LEAGUE = Message("Run a league")


class Tool(NamedTuple):
    slug: str
    group: Message
    name: Message
    summary: Message
    embeddable: bool = False


TOOLS = (
    Tool(
        "plinko",
        PLAY,
        Message("Plinko"),
        Message("Drop a ball for play coins, and follow every step of its exact payout."),
    ),
)
