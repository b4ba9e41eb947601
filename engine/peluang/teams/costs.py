"""How the searches weigh one aim against another."""

# A pair that has met before. Each further meeting adds 1, so that repeats are shared out too.
REPEAT = 4
# A broken rule, which outweighs every aim.
BROKEN_RULE = 10**9
# Two teams' averages a whole range apart. A gap of a twentieth of the range weighs about one repeat.
RATING_GAP = 80
# A team's average a whole range from the mean, squared: the swap search's smooth stand-in for the gap.
RATING_DEVIATION = 4000


def of_meeting_again(times_met: int) -> int:
    """The cost of putting together two who have met this often."""
    return REPEAT + times_met - 1 if times_met else 0
