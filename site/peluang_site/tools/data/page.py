"""The page that lists what this device keeps."""

import asyncio

from peluang_site.browser import dom, events, links, persistence
from peluang_site.browser.page import Page
from peluang_site.loop.running import MOST_SECONDS_TO_LOAD
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h, icon
from peluang_site.widgets.backup import view
from peluang_site.widgets.backup.panel import BackupPanel
from peluang_site.widgets.backup.view import Thing
from peluang_site.widgets.name_list.listing import Lists


class DataPage(Page):
    """Each thing links to the tool that opens it."""

    def preparation(self) -> events.Job | None:
        return self.wait_for_stores()

    async def wait_for_stores(self) -> None:
        self.backup = BackupPanel(self)
        loads = [self.visit.one(Lists).loading, events.spawn(self.backup.device.load())]
        await asyncio.wait(loads, timeout=MOST_SECONDS_TO_LOAD)

    def open(self) -> None:
        device = self.backup.device
        persistence.check()
        self.on_signal(self.backup.restored, self.render)
        for collection in (device.leagues, device.lists, device.series):
            self.on_signal(collection.changed_elsewhere, self.render)
        self.on_window("storage", self.render)
        self.render()

    def render(self) -> None:
        device = self.backup.device
        held = device.holds()
        rows = [_row(view.of_league(league), league=key) for key, league in device.leagues.all().items()]
        rows += [_row(view.of_list(names), list=key) for key, names in device.lists.all().items()]
        rows += [_row(view.of_series(series), series=key) for key, series in device.series.all().items()]
        rows += [_row(view.of_draw(draw), draw=draw.seal) for draw in held.draws]
        for roll in held.rolls:
            linked = {"roll": roll.text, "dialect": roll.dialect, "target": roll.target}
            rows.append(_row(view.of_roll(roll), **linked, times=str(roll.times)))
        rows += [_row(view.of_hat(hat)) for hat in held.hats]
        for wallet in held.wallets:
            rows.append(_row(Thing("plinko", "Plinko", f"{_('Balance')} {number(wallet.balance)}")))
        dom.fill("#kept", rows or h("li", _("Nothing is kept here yet.")))


def _row(thing: Thing, **linked: str) -> Node:
    address = f"../{thing.tool}/#{links.fragment(**linked)}" if linked else f"../{thing.tool}/"
    link = h("a", h("strong", thing.name), h("span.hint", thing.about), href=address)
    return h("li", icon(thing.tool), link, data_tool=thing.tool)
