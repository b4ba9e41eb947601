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
    Tool(
        "coin",
        PLAY,
        Message("Coin toss"),
        Message("Toss up to ten coins, and watch your tally close in on the exact odds."),
        embeddable=True,
    ),
    Tool(
        "dice",
        PLAY,
        Message("Dice"),
        Message("Roll anything from one d6 to 4d6kh3, and see how lucky that roll was."),
        embeddable=True,
    ),
    Tool(
        "numbers",
        PLAY,
        Message("Random numbers"),
        Message("One number or ten thousand, from any range, with or without repeats."),
        embeddable=True,
    ),
    Tool(
        "guide",
        PLAY,
        Message("Guide to probability"),
        Message("Streaks, sixes and fair decisions, with calculators and experiments to try."),
    ),
    Tool(
        "ladder",
        DECIDE,
        Message("Amidakuji"),
        Message("Follow the ladder to see who wins, who goes first or who buys the coffee."),
        embeddable=True,
    ),
    Tool(
        "teams",
        DECIDE,
        Message("Teams"),
        Message("Paste a list and get even teams, with the captains spread fairly."),
        embeddable=True,
    ),
    Tool(
        "wheel",
        DECIDE,
        Message("Wheel"),
        Message("Spin for a name. Each slice is exactly as large as its chance."),
        embeddable=True,
    ),
    Tool(
        "draw",
        DECIDE,
        Message("Sealed draw"),
        Message("A raffle that the host cannot rig and everyone in the chat can check."),
    ),
    Tool(
        "league",
        LEAGUE,
        Message("Poker league"),
        Message("Enter each night or import your sheet, and post the standings."),
    ),
    Tool(
        "formula",
        LEAGUE,
        Message("Points formula"),
        Message("Try a scoring formula on every place, and find its mistakes before the season."),
    ),
)
