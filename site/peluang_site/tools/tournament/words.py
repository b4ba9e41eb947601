"""A tournament in words: its rounds, its matches and their results."""

from peluang.tournament import order_of_play
from peluang.tournament.fixtures import Match, Side
from peluang.tournament.model import DRAWN, GROUPS, LEGS, THIRD_PLACE, Result, Score, Tournament
from peluang.tournament.progress import Progress
from peluang_site.views.language import _, listed, ngettext, say
from peluang_site.widgets.kept.tournaments import FORMAT_NAMES

BY_HAND = "✋"
MEDALS = ("🏆", "🥈", "🥉")
MINUTES_A_DAY = 24 * 60


def group_name(group: int) -> str:
    """Group A to Group Z, and then Group A2."""
    lap, letter = divmod(group, 26)
    return _("Group {letter}", letter=chr(ord("A") + letter) + (str(lap + 1) if lap else ""))


def stage_name(stage: str) -> str:
    """What a round of the knockout is called. The groups' stages have no name."""
    if stage in LEGS:
        return ""
    by_stage = {
        THIRD_PLACE: _("Third place"),
        "of 2": _("Final"),
        "of 4": _("Semi-finals"),
        "of 8": _("Quarter-finals"),
    }
    return by_stage.get(stage) or _("Round of {count}", count=stage.removeprefix("of "))


def round_name(progress: Progress, at: int) -> str:
    """The name of the round at this place."""
    return stage_name(progress.fixtures.rounds[at][-1].stage) or _("Round {number}", number=at + 1)


def side_name(progress: Progress, side: Side | None) -> str:
    """Who is on this side of a match, or where they will come from."""
    entrant = progress.entrant(side)
    if entrant is not None:
        return progress.tournament.name(entrant)
    match side:
        case Side("winner", number):
            return _("Winner of match {number}", number=number)
        case Side("loser", number):
            return _("Loser of match {number}", number=number)
        case Side("first", group):
            return _("Winner of {group}", group=group_name(group))
        case Side("second", group):
            return _("Runner-up of {group}", group=group_name(group))
    return _("Bye")


def marks(tournament: Tournament, entrant: int | None) -> str:
    """What follows an entrant's name: their number as a seed, and a hand if the organiser placed them."""
    seed = f"[{tournament.seeds.index(entrant) + 1}]" if entrant in tournament.seeds else ""
    return f"{seed} {BY_HAND if entrant in tournament.draw.by_hand else ''}".strip()


def pairing(tournament: Tournament, one: int, other: int) -> str:
    """Who plays whom."""
    return _("{one} v {other}", one=tournament.name(one), other=tournament.name(other))


def score_text(score: Score) -> str:
    """Such as 2–1."""
    return f"{score[0]}–{score[1]}"


def details(result: Result) -> str:
    """The sets, the penalties, or how else a match ended that its score does not tell."""
    if result.is_walkover:
        return _("walkover")
    if result.penalties:
        return _("{score} on penalties", score=score_text(result.penalties))
    if result.verdict == DRAWN and not result.score:
        return _("drawn")
    return listed(map(score_text, result.sets))


def result_line(tournament: Tournament, result: Result) -> str:
    """A result on one line, with the winner first."""
    result = result if result.winner is None else result.seen_by(result.winner)
    one, other = tournament.name(result.one), tournament.name(result.other)
    if result.score:
        line = f"{one} {score_text(result.score)} {other}"
    elif result.winner is None:
        line = pairing(tournament, result.one, result.other)
    else:
        line = _("{winner} beat {loser}", winner=one, loser=other)
    return f"{line} ({details(result)})" if details(result) else line


def time_text(minutes: int) -> str:
    """A time after midnight on the first day, such as 09:30. On the next it is 09:30 +1."""
    days, minutes = divmod(minutes, MINUTES_A_DAY)
    return f"{minutes // 60:02}:{minutes % 60:02}" + (f" +{days}" if days else "")


def whereabouts(progress: Progress, match: Match) -> list[str]:
    """A match's time and court, where it has them, and its group."""
    tournament = progress.tournament
    courts, start, minutes = tournament.timetable
    turn, court = order_of_play.bookings(progress.fixtures, courts)[match.number]
    said = [] if start is None else [time_text(start + turn * minutes)]
    if courts > 1:
        said.append(_("Court {number}", number=court + 1))
    if match.group is not None and tournament.format == GROUPS:
        said.append(group_name(match.group))
    return said


def summary(progress: Progress) -> str:
    """The format, and how far play has come."""
    played = _("{count} of {total} played", count=len(progress.results), total=len(progress.fixtures.matches))
    return f"{say(FORMAT_NAMES[progress.tournament.format])} · {played}"


def about_the_draw(tournament: Tournament) -> list[str]:
    """All that makes it less than one even draw."""
    said = []
    if tournament.times_drawn > 1:
        said.append(ngettext("Drawn {count} time", "Drawn {count} times", tournament.times_drawn))
    if not tournament.draw.is_even:
        said.append(_("Found by a search: not every draw was equally likely"))
    if tournament.draw.by_hand:
        names = listed(map(tournament.name, tournament.draw.by_hand))
        said.append(f"{BY_HAND} " + _("Swapped by hand: {names}", names=names))
    return said


def round_on_show(progress: Progress, chosen: int | None) -> int:
    """The place of the round that was turned to, or else of the first that is not all played."""
    rounds = progress.fixtures.rounds
    if chosen is not None and 0 <= chosen < len(rounds):
        return chosen
    waiting = (match.round for match in progress.fixtures.matches if not progress.is_played(match))
    return next(waiting, len(rounds) - 1)
