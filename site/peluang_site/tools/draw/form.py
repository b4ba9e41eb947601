"""The host's form: the entries, the rule and the witness of a new draw."""

from peluang import InputError, text
from peluang.draw import sealing
from peluang.draw.rules import ORDER, Rule
from peluang.draw.sealing import Draw
from peluang.names import entries
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.views.language import _, first_few
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.view import Options

# Stands in while the entries are checked, so that their faults are shown before the witness's.
NO_WITNESS = "-"


class Form:
    """Reads the fields, and seals what they say."""

    def __init__(self, page: Page) -> None:
        self.list = NameListPanel(page, Options(weights=True))
        self.list.changed.add_listener(self.draw_winners)
        page.on_edit("#rule", self.draw_rule)

    def open(self, parcel: Parcel) -> None:
        """Show the list, with the rule that another tool may have sent."""
        if parcel.rule:
            fields.put("#amount", parcel.rule.amount)
            fields.choose("kind", parcel.rule.kind)
            dom.find("#without-winners").checked = parcel.without_winners
        self.draw_rule()
        self.list.open()
        if parcel.rule:
            self.seal_with(NO_WITNESS)  # Says at once if the list cannot be sealed as it is.

    def draw_rule(self) -> None:
        dom.find("#amount-box").disabled = fields.chosen("kind") == ORDER

    def draw_winners(self) -> None:
        winners = [person.label for person in self.list.names.winners]
        dom.show("#earlier-winners", bool(winners))
        dom.set_text(
            "#earlier-winners span", _("Leave out the wheel’s winners: {names}", names=first_few(winners))
        )

    def read_rule(self) -> Rule:
        kind = fields.chosen("kind")
        if kind == ORDER:
            return Rule(ORDER)
        return Rule(kind, fields.whole("#amount"))

    def seal_with(self, witness: str) -> Draw:
        people = self.list.require(2)
        if fields.ticked("#without-winners"):
            people = self.list.names.still_in
        rule = self.read_rule()
        with fields.about("#names"):
            if len(people) < 2:
                raise InputError("Enter at least {count} names.", count=2)
            return sealing.seal(fields.text("#title"), rule, witness, entries.weighted(people), SYSTEM)

    def seal(self) -> Draw:
        """The new draw, or an error at the field that stands in its way."""
        witness = text.clean(fields.text("#witness"))
        draw = self.seal_with(witness or NO_WITNESS)
        with fields.about("#witness"):
            if not witness:
                raise InputError(
                    "Name a witness: someone else in the chat, or a public number that is not yet known."
                )
        return draw
