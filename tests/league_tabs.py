"""Ways to get a tab of the league to where a test starts."""

from peluang.league import formats
from peluang.slicing.work import finish
from peluang_site.loop.requests import CopyLink
from peluang_site.tools.league.update import PROGRAM
from peluang_site.views.markup import value_of
from tabs import text_of, walk

PLAYERS = "Ani, Budi, Citra, Dewi, Eko, Farid, Gita, Hana, Indra, Joko, Kiki, Lina, Made"


def press(tab, *names):
    """Press each button, and let the standings and the store catch up."""
    for name in names:
        tab.press(name)
        tab.wait(0.1)
    return tab


def fill(tab, texts):
    for field, text in texts.items():
        tab.type(field, text)


def sample(device):
    return press(device.tab(PROGRAM), "sample")


def second_tab(tab):
    tab.wait(1)
    other = tab.device.tab(PROGRAM, tab.link)
    tab.wait(0.1)
    return other


def entering(device, players="Ani, Budi, Citra"):
    tab = press(device.tab(PROGRAM), "create", "enter")
    tab.type("entrant-name", players)
    return press(tab, "add-entrant")


def go_live(tab):
    """With a buy-in, and every fold open that can be."""
    tab.type("night-buy_in", "50rb")
    press(tab, "go-live")
    fill(tab, dict.fromkeys(["structure", "seating", "prize-money", "settling"], "on"))
    return tab


def stored(tab):
    tab.wait(2)
    return finish(formats.loads(tab.device.records("leagues").records[tab.model.key].text))


def standings(tab):
    rows = [node for node in walk([tab.find("standings")]) if node.tag == "tr"][1:]
    return {text_of(row.children[1]): text_of(row.children[2]) for row in rows}


def value(tab, field):
    return value_of(tab.find(field))


def copied_link(tab, button):
    tab.press(button)
    return dict(tab.asked(CopyLink)[-1].link)
