"""The host's form: the entries, the rule and the witness of a new draw."""

from js import Element

from peluang import InputError, names, text
from peluang.draw import sealing
from peluang.draw.rules import ORDER, Rule
from peluang.draw.sealing import Draw
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.tools.draw.state import DrawState
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.name_list import columns
from peluang_site.widgets.name_list import view as names_view

# Stands in while the entries are checked, so that their faults are shown before the witness's.
NO_WITNESS = "-"


class Form:
    """Reads the fields, and seals what they say."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.state = page.visit.state(DrawState)
        page.on_typing("#entries", self.read_entries)
        page.on("change", columns.CONTROLS, self.choose_column)
        page.on_edit("#rule", self.draw_rule)

    def open(self, parcel: Parcel | None) -> None:
        """Take up what another tool sent, or what the fields already hold."""
        if parcel and parcel.rule:
            fields.put("#entries", names.written(parcel.entries))
            fields.put("#amount", parcel.rule.amount)
            fields.choose("kind", parcel.rule.kind)
        self.draw_rule()
        if parcel:
            self.seal_with(NO_WITNESS)  # Says at once if the list cannot be sealed as it is.
        elif fields.text("#entries"):
            self.read_entries()

    def draw_rule(self) -> None:
        dom.find("#amount-box").disabled = fields.chosen("kind") == ORDER

    def choose_column(self, control: Element) -> None:
        self.state.columns = columns.with_choice(self.state.columns, control)
        self.read_entries(redraw_columns=False)

    def read_entries(self, redraw_columns: bool = True) -> list[names.Entry]:
        dom.set_text("#entries-summary", "")
        with fields.about("#entries"):
            heading, table = names.heading_and_rows(fields.text("#entries"))
            if redraw_columns:
                self.state.columns = columns.draw(self.state.columns, table, weights=True)
            entries = [person.entry for person in self.state.columns.people(table)]
        dom.set_text("#entries-summary", names_view.summary([entry.name for entry in entries], heading))
        return entries

    def read_rule(self) -> Rule:
        kind = fields.chosen("kind")
        if kind == ORDER:
            return Rule(ORDER)
        return Rule(kind, fields.whole("#amount"))

    def seal_with(self, witness: str) -> Draw:
        self.page.stop("#entries")
        entries = self.read_entries()
        rule = self.read_rule()
        with fields.about("#entries"):
            if len(entries) < 2:
                raise InputError("Enter at least {count} names.", count=2)
            return sealing.seal(fields.text("#title"), rule, witness, entries, SYSTEM)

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
