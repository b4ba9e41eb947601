"""Accounts for every block of numbers beside the players that a reading does not use.

Pos  Name  1   2  Pts  Scalps      Pos is a rank and Pts a total, as computing them shows.
1    Ani   10  7  17   4           Scalps follows from nothing, so the organiser is asked.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from peluang.league.sheets import dates, headings, roles, season, sums, values
from peluang.league.sheets.gathered import Gathered
from peluang.league.sheets.planning import Plan
from peluang.league.sheets.season import Figures, Season
from peluang.slicing.work import Work
from peluang.tables.grid import Line

# "sum" is the results added up. "total" and "rank" are the sheet's own standings, worked out in another way.
Kind = Literal["sum", "total", "rank", "other", "unexplained"]
_MOST_BLOCKS = 200
_SAMPLED_LINES = 300


class Block(NamedTuple):
    """A `column`, or else the `row` of that number, with a figure for each player if it has one.

    A sum adds up the `best` nights, or all if that is 0, and then any `bonuses`.
    """

    label: str
    column: int | None
    row: int | None
    size: int
    figures: Mapping[str, float] = {}
    kind: Kind = "unexplained"
    best: int = 0
    bonuses: Mapping[str, float] = {}


class Account(NamedTuple):
    """What a table's results come to, and what each unused block is. `bonuses` are those under a heading."""

    season: Season
    blocks: list[Block]
    bonuses: Figures

    def having(self, *kinds: Kind) -> list[Block]:
        """The blocks of these kinds."""
        return [block for block in self.blocks if block.kind in kinds]

    def agreement(self, block: Block, highest_wins: bool) -> float | None:
        """How far a total or a rank agrees with the results, if they are read in this way."""
        sign = -1 if block.kind == "rank" else 1
        merit = {player: sign * number for player, number in block.figures.items()}
        summed = [each.figures for each in self.having("sum") if highest_wins and each is not block]
        found = [
            self.season.agreement(merit, highest_wins),
            *(sums.agreement(merit, each) for each in summed),
        ]
        return max((each for each in found if each is not None), default=None)


def account(plan: Plan, gathered: Gathered) -> Work[Account]:
    """The account of one table."""
    found = yield from season.of(gathered.nights)
    blocks = _other_rows(plan, gathered)
    if plan.shape in ("rows", "nights"):
        blocks += _other_orders(plan, gathered)
    bonuses: Figures = {}
    if plan.shape == "nights":
        bonuses = _bonuses(plan, gathered)
        blocks += yield from _explained(plan, _columns_by_player(plan, gathered), found, bonuses)
    elif plan.shape == "players":
        blocks += yield from _explained(plan, _rows_by_player(plan, gathered), found, bonuses)
        blocks += _columns_by_result(plan, gathered)
    elif plan.shape != "export":
        blocks += _columns_by_result(plan, gathered)
    return Account(found, blocks, bonuses)


def _unused_columns(plan: Plan) -> list[int]:
    """Those that hold numbers, other than money, and that neither a heading nor the organiser has settled."""
    unused = []
    for at in roles.having(plan.columns, roles.LEFT_OUT)[:_MOST_BLOCKS]:
        is_open = plan.columns[at].reason in (roles.NOT_KNOWN, roles.SAID_ELSEWHERE, roles.A_TOTAL)
        sample = [text for text in plan.table.sample(at) if text.strip("-–")]
        figures = [text for text in sample if values.quantity(text) is not None and not values.is_money(text)]
        if is_open and figures and 4 * len(figures) >= 3 * len(sample):
            unused.append(at)
    return unused


def _figures(cells: Sequence[tuple[str | None, str]]) -> dict[str, float]:
    return {
        player: number for player, text in cells if player and (number := values.quantity(text)) is not None
    }


def _player_of_row(gathered: Gathered) -> dict[int, str]:
    return {each.rank.row: each.player.text for night in gathered.nights for each in night.results}


def _column(plan: Plan, at: int, player_of: dict[int, str]) -> dict[str, float]:
    lines = plan.table.grid.lines
    return _figures([(player_of.get(lines[row].number), text) for row, text in plan.table.cells.get(at, [])])


def _bonuses(plan: Plan, gathered: Gathered) -> Figures:
    player_of = _player_of_row(gathered)
    bonuses: dict[str, float] = {}
    for at in roles.having(plan.columns, roles.BONUS):
        is_penalty = headings.is_penalty(plan.table.headings.text(at))
        for player, number in _column(plan, at, player_of).items():
            bonuses[player] = bonuses.get(player, 0) + (-abs(number) if is_penalty else number)
    return bonuses


def _columns_by_player(plan: Plan, gathered: Gathered) -> list[Block]:
    player_of = _player_of_row(gathered)
    blocks = []
    for at in _unused_columns(plan):
        figures = _column(plan, at, player_of)
        blocks.append(Block(plan.table.headings.text(at), at, None, len(figures), figures))
    return blocks


def _rows_by_player(plan: Plan, gathered: Gathered) -> list[Block]:
    player_of = {each.rank.column: each.player.text for night in gathered.nights for each in night.results}
    totals = [line for line, reason in gathered.left_out if reason is roles.A_TOTAL]
    blocks = []
    for line in (*totals, *plan.cut_off)[:_MOST_BLOCKS]:
        figures = _figures(
            [(player_of.get(at), text) for at, text in line.cells.items() if not values.is_money(text)]
        )
        blocks.append(Block(line.filled[0], None, line.number, len(figures), figures))
    return blocks


def _explained(plan: Plan, blocks: list[Block], found: Season, bonuses: Figures) -> Work[list[Block]]:
    blocks = [block for block in blocks if block.size]
    statistics = found.statistics() if blocks else []
    explained = []
    for block in blocks:
        explained.append(_as_sum(block, found, bonuses))
        yield
    has_a_sum = any(block.kind == "sum" for block in explained)
    for at, block in enumerate(explained):
        if block.kind != "sum":
            explained[at] = block._replace(kind=_kind(plan, block, found, statistics, has_a_sum))
        yield
    return explained


def _as_sum(block: Block, found: Season, bonuses: Figures) -> Block:
    for extra in (bonuses, {}):
        rest = {player: number - extra.get(player, 0) for player, number in block.figures.items()}
        best = found.nights_summed(rest)
        if (
            best is not None
            and block.size > 1
            and (found.nights > 1 or headings.is_season_total(block.label))
        ):
            return block._replace(kind="sum", best=best, bonuses=extra)
    return block


def _kind(plan: Plan, block: Block, found: Season, statistics: list[Figures], has_a_sum: bool) -> Kind:
    label = block.label
    if headings.role(label) == "place":
        return "rank"
    if headings.is_season_total(label):
        return "total"
    if headings.is_total_column(label) or headings.numbers_the_rows(label):
        return "other"
    if dates.is_numbered(label) or dates.names_a_night(label):
        return "unexplained"
    numbers = list(block.figures.values())
    ranks_them = len(set(numbers)) > 1 and values.forms_a_ranking([f"{number:g}" for number in numbers])
    players = roles.first(plan.columns, "player")
    if block.column is not None and players is not None and block.column < players and ranks_them:
        return "other" if numbers == sorted(numbers) else "unexplained"
    last_used = plan.table.grid.lines[-1].number
    is_below_a_gap = block.row is not None and bool(plan.cut_off) and plan.cut_off[0].number > last_used + 1
    if ranks_them and not has_a_sum and not is_below_a_gap:
        return "unexplained"  # It could as well be a night.
    if any(sums.match(block.figures, each) for each in (*statistics, found.beaten[False])):
        return "other"
    if ranks_them:
        merit = {player: -number for player, number in block.figures.items()}
        agrees = any((found.agreement(merit, highest_wins) or 0) == 1 for highest_wins in (True, False))
        return "other" if agrees else "unexplained"
    # Under nights of places and a blank row, one that does not run 1, 2, 3 is no night.
    return "other" if is_below_a_gap and plan.holds_places else "unexplained"


def _other_rows(plan: Plan, gathered: Gathered) -> list[Block]:
    """Rows above the headings, or below the end of the results, that have figures where the results are."""
    ranks = roles.having(plan.columns, *roles.RANKINGS)
    above = [line for line, reason in gathered.left_out if reason is roles.ABOVE_THE_TABLE]
    below = plan.cut_off if plan.shape != "players" else ()
    blocks = []
    for line in (*above, *below)[:_MOST_BLOCKS]:
        label = line.filled[0]
        size = sum(
            1
            for at in ranks
            if values.is_figure(line.text(at)) and line.text(at) and not dates.readings(line.text(at))
        )
        is_known = headings.fact_role(label) or headings.holds_no_result(label) or headings.is_total(label)
        is_like_a_result = size and (line in below or 2 * size >= len(ranks)) and len(line.cells) > size
        if is_like_a_result and not is_known:
            kind: Kind = "other" if len(line.cells) == size + 1 and _sums_up(line, plan) else "unexplained"
            blocks.append(Block(label, None, line.number, len(line.cells) - 1, kind=kind))
        elif line in below and plan.shape in ("by_place", "by_night") and len(line.cells) > 1:
            blocks.append(Block(label, None, line.number, len(line.cells)))
    return blocks


def _sums_up(line: Line, plan: Plan) -> bool:
    """Whether a row has each night's total, average, head count or highest number."""
    if plan.shape != "nights":
        return False
    given, computed = [], []
    for at in roles.having(plan.columns, *roles.RANKINGS):
        numbers = [number for number in map(values.quantity, plan.table.sample(at, _SAMPLED_LINES)) if number]
        if len(numbers) > 1:
            given.append(values.quantity(line.text(at)) or 0)
            computed.append((sum(numbers), sum(numbers) / len(numbers), len(numbers), max(numbers)))
    return len(given) > 1 and any(all(map(sums.close, given, way)) for way in zip(*computed, strict=True))


def _other_orders(plan: Plan, gathered: Gathered) -> list[Block]:
    """Columns that list the same players again, in an order of their own."""
    players = {result.player.text for night in gathered.nights[:_SAMPLED_LINES] for result in night.results}
    blocks = []
    for at in roles.having(plan.columns, roles.LEFT_OUT)[:_MOST_BLOCKS]:
        sample = plan.table.sample(at)
        is_open = plan.columns[at].reason in (roles.NOT_KNOWN, roles.SAID_ELSEWHERE)
        if (
            is_open
            and len(set(sample)) == len(sample) > 1
            and 2 * len(players.intersection(sample)) > len(sample)
        ):
            own = plan.table.sample(roles.first(plan.columns, "player") or 0)
            if sample != own or headings.role(plan.table.headings.text(at)) == "player":
                blocks.append(Block(plan.table.headings.text(at), at, None, len(sample)))
    return blocks


def _columns_by_result(plan: Plan, gathered: Gathered) -> list[Block]:
    """In a table with a row for each result or night, a column may describe the night or the player."""
    lines = {line.number: line for line in plan.table.body}
    blocks = []
    for at in _unused_columns(plan):
        label = plan.table.headings.text(at)
        is_named = headings.numbers_the_rows(label) or headings.is_total_column(label)
        if not is_named and not _follows_from_the_results(plan, gathered, lines, at):
            blocks.append(Block(label, at, None, len(plan.table.sample(at, _SAMPLED_LINES))))
    return blocks


def _follows_from_the_results(plan: Plan, gathered: Gathered, lines: dict[int, Line], column: int) -> bool:
    sample = plan.table.sample(column, _SAMPLED_LINES)
    counts_the_rows = sample == [str(at + 1) for at in range(len(sample))]
    if plan.shape != "rows":
        return counts_the_rows or plan.shape in ("by_place", "by_night")
    label = plan.table.headings.text(column)
    if dates.names_a_night(label) or dates.is_month(label):
        return False
    by_player: dict[str, set[str]] = {}
    agreements = set()
    for night in gathered.nights[:_SAMPLED_LINES]:
        cells = [(each.player.text, lines[each.rank.row].text(column)) for each in night.results]
        ranks = _figures([(each.player.text, each.rank.text) for each in night.results])
        agreements.add(sums.agreement(_figures(cells), ranks))
        for player, text in cells:
            by_player.setdefault(player, set()).add(text)
    is_of_the_night = agreements == {None}
    is_of_the_player = len(gathered.nights) > 2 and all(len(texts) == 1 for texts in by_player.values())
    (rank,) = roles.having(plan.columns, *roles.RANKINGS)[:1]
    is_sure = plan.columns[rank].reason is not roles.BY_VALUES
    in_step = is_sure and len(gathered.nights) > 1 and agreements - {None} in ({1}, {-1})
    return (
        is_of_the_night
        or is_of_the_player
        or in_step
        or (counts_the_rows and (is_sure or len(gathered.nights) > 1))
    )
