"""The pot and its prizes."""

from peluang import InputError
from peluang.errors import Message
from peluang.league.live import payouts
from peluang.text.numerals import MAX_AMOUNT, parse_amount, parse_whole, plain
from peluang_site.browser import dom, fields
from peluang_site.tools.league.screens.live import view
from peluang_site.tools.league.screens.live.part import Part, put_unless_in_use

MOST_PAID_PLACES = 100


class Prizes(Part):
    """A blank field follows the buy-in or the size of the field, as its placeholder shows."""

    def listen(self) -> None:
        self.page.on("change", "#paid-places", lambda _field: self.take_places())
        self.page.on("change", "#percentages", lambda _field: self.take_percentages())
        self.page.on("change", "#unit", lambda _field: self.take_unit())
        self.page.on("change", "#season-share", lambda _field: self.take_season_share())

    def draw(self) -> None:
        night, setup = self.night, self.live.setup
        shares = payouts.percentages(setup, night.players or len(night.results))
        written = " / ".join(plain(share / 100) for share in setup.percentages or shares)
        values = {
            "#paid-places": (len(setup.percentages), str(len(setup.percentages or shares))),
            "#percentages": (len(setup.percentages), written),
            "#unit": (setup.unit, plain(payouts.unit(night, setup) / 100)),
            "#season-share": (setup.season_share, plain(setup.season_share / 100)),
        }
        for field, (is_chosen, text) in values.items():
            dom.find(field).setAttribute("placeholder", text)
            put_unless_in_use(field, text if is_chosen else "")
        dom.fill("#payouts", view.prizes(night, setup))

    def set_percentages(self, shares: tuple[int, ...]) -> None:
        for field in ("#paid-places", "#percentages"):
            fields.clear_error(field)
        self.change_setup(Message("the prizes"), lambda setup: setup._replace(percentages=shares))

    def take_places(self) -> None:
        typed = fields.text("#paid-places").strip()
        with fields.about("#paid-places", named=True):
            shares = payouts.percentages_for(parse_whole(typed, 1, MOST_PAID_PLACES)) if typed else ()
        self.set_percentages(shares)

    def take_percentages(self) -> None:
        with fields.about("#percentages", named=True):
            shares = payouts.read_percentages(fields.text("#percentages"))
        self.set_percentages(shares)

    def take_unit(self) -> None:
        unit = _hundredths("#unit", MAX_AMOUNT)
        self.change_setup(Message("the prizes"), lambda setup: setup._replace(unit=unit))

    def take_season_share(self) -> None:
        share = _hundredths("#season-share", 100)
        self.change_setup(Message("the prizes"), lambda setup: setup._replace(season_share=share))


def _hundredths(selector: str, most: int) -> int:
    typed = fields.text(selector).strip().removesuffix("%")
    with fields.about(selector, named=True):
        amount = parse_amount(typed) if typed else 0
        if not 0 <= amount <= most:
            raise InputError("Enter a number from {low} to {high}.", low=0, high=most)
    return payouts.hundredths(amount)
