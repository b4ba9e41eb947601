"""A state machine that does anything at any moment, in two tabs. A tool's own machine adds what must hold."""

from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from peluang_site.loop.requests import Confirm
from peluang_site.views import markup
from searching import seeded
from tabs import Device, walk

# Which tab, and which of its controls.
TABS = st.integers(0, 1)
PICKS = st.integers(0, 199)
NONSENSE = ("", "0", "-1", "1", "2", "7", "1e999", "9" * 30, "Ani, Budi", "<b>é😀", "((")


class Mashing(RuleBasedStateMachine):
    """Any crash fails it. A subclass names its `program`, and may add `texts` that are worth typing."""

    program = None
    texts = ()
    # The list box has a machine of its own.
    without = "list-box"

    @initialize(seed=st.integers(0, 9), delay=st.sampled_from([0.01, 0.3]), reduces_motion=st.booleans())
    def open_two_tabs(self, seed, delay, reduces_motion):
        self.device = Device(seed, delay)
        self.sent = []
        self.tabs = []
        self.tabs.append(self.device.tab(self.program, reduces_motion=reduces_motion))
        self.prepare(self.tabs[0])
        self.tabs.append(self.device.tab(self.program, self.tabs[0].link))

    def prepare(self, tab):
        """Set the scene in the first tab, before the second opens the same link."""

    def teardown(self):
        if hasattr(self, "device"):
            self.device.close()

    def send(self, tab, message):
        """Every press comes through here, so a subclass can look before and after."""
        self.sent.append(message)
        tab.send(message)

    @rule(at=TABS, pick=PICKS, times=st.sampled_from([1, 1, 2]))
    def press_a_button(self, at, pick, times):
        tab = self.tabs[at]
        buttons = tab.buttons(self.without)
        if buttons:
            for _ in range(times):
                self.send(tab, markup.message_of(buttons[pick % len(buttons)]))

    @rule(at=TABS)
    def press_the_main_button(self, at):
        tab = self.tabs[at]
        for node in tab.buttons(self.without):
            if "primary" in node.attributes.get("class", ""):
                self.send(tab, markup.message_of(node))
                return

    @rule(at=TABS, pick=PICKS)
    def send_an_earlier_press_again(self, at, pick):
        """As a key does, or a button that is no longer on offer."""
        if self.sent and self.tabs[at].is_open:
            self.send(self.tabs[at], self.sent[pick % len(self.sent)])

    @rule(at=TABS, pick=PICKS, choice=PICKS)
    def change_a_field(self, at, pick, choice):
        tab = self.tabs[at]
        fields = tab.fields(self.without)
        if fields:
            field = fields[pick % len(fields)]
            values = self._values_for(field)
            self.send(tab, markup.message_of(field, values[choice % len(values)]))

    def _values_for(self, field):
        if field.tag == "select":
            return [option.attributes["value"] for option in walk(field.children) if option.tag == "option"]
        if field.attributes.get("type") == "radio":
            return [field.attributes["value"]]
        if field.tag == "details" or field.attributes.get("type") == "checkbox":
            return ["", "on"]
        return (*self.texts, *NONSENSE)

    @rule(at=TABS)
    def confirm(self, at):
        tab = self.tabs[at]
        if tab.is_open and tab.requests and isinstance(tab.requests[-1], Confirm):
            self.send(tab, tab.requests.pop().message)

    @rule(seconds=st.sampled_from([0.004, 0.06, 0.3, 1, 5]))
    def wait(self, seconds):
        self.device.wait(seconds)

    @rule(at=TABS)
    def leave_or_come_back(self, at):
        tab = self.tabs[at]
        if tab.is_open:
            tab.leave()
        else:
            tab.open()

    @rule(at=TABS)
    def switch_language(self, at):
        self.tabs[at].switch_language()

    @rule(at=TABS)
    def reload(self, at):
        """Not while the browser would warn of unsaved changes."""
        if self.tabs[at].is_saved:
            self.before_reload(self.tabs[at])
            self.tabs[at].reload()

    def before_reload(self, tab):
        """Forget what a reload is meant to end."""

    @rule(is_full=st.booleans())
    def fill_or_free_the_storage(self, is_full):
        self.device.fill(is_full)


def mash(machine, examples=40, steps=40, shrink=True):
    """The same runs every time."""
    chosen = seeded(
        examples,
        stateful_step_count=steps,
        report_multiple_bugs=False,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=chosen)
