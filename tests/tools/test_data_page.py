"""Backing up, restoring and the bin, through the Your data page."""

import json
from pathlib import Path

import pytest

from peluang.dice.saved_rolls import SavedRoll
from peluang.league.model import Draft, League
from peluang.numbers import Hat
from peluang.plinko.wallet import Wallet
from peluang.prizes import drawing, meetings
from peluang.prizes.model import Prize, Series
from peluang.prizes.steps import Stamp
from peluang.slicing.work import finish
from peluang.storage import backups
from peluang.storage.stores import Stored
from peluang_site.loop.requests import Confirm, Download
from peluang_site.tools.data.model import FilePicked
from peluang_site.tools.data.update import PROGRAM
from peluang_site.tools.home.update import PROGRAM as HOME
from peluang_site.tools.numbers.update import PROGRAM as NUMBERS
from peluang_site.tools.prizes.arisan.update import PROGRAM as PRIZES
from peluang_site.widgets.kept.draws import DRAWS
from peluang_site.widgets.kept.hats import HATS
from peluang_site.widgets.kept.leagues import LEAGUES
from peluang_site.widgets.kept.rolls import ROLLS
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.kept.table import KINDS
from peluang_site.widgets.kept.wallets import WALLETS
from tabs import Device

SAMPLES = Path(__file__).parents[1] / "samples"
DAY = 86_400
ARISAN = Series("Arisan RT", True, (Prize("1", ""),), tuple("ABCDEFGH"), (1,) * 8)


@pytest.fixture
def other_device():
    device = Device(seed=1)
    yield device
    device.close()


def sample(name):
    return (SAMPLES / name).read_text()


def titles(tab, part="kept"):
    tab.open()
    return tab.texts(part, "strong")


def backed_up(tab):
    before = len(tab.asked(Download))
    tab.press("backup")
    tab.wait()
    (file,) = tab.asked(Download)[before:]
    return file.text


def pick(tab, text):
    tab.send(FilePicked(text.encode() if isinstance(text, str) else text))
    tab.wait()


def restore(tab, text):
    pick(tab, text)
    tab.press("restore")
    tab.wait()
    assert tab.browser.toasts.pop() == "Restored."


def changes_nothing(tab, text):
    pick(tab, text)
    return tab.text("restoring-count") == "This device already has all that is in this backup."


def things(tab, kind):
    return [kept.thing for kept in kind.keeper(tab.visit).kept() if not kept.label.deleted]


def add(tab, kind, thing):
    key = kind.keeper(tab.visit).add(thing)
    tab.wait()
    return key


def after_a_meeting(series, source):
    if series.log:
        series = meetings.start_next(
            series.prizes[-1].id, Stamp(f"m{source.below(10**9)}", "2026-08-03T20:15")
        )(series)
    return drawing.draw(series, Stamp(f"e{source.below(10**9)}", "2026-08-03T20:15"), source)(series)


def hold_meeting(tab):
    ((key, series),) = SERIES.keeper(tab.visit).all().items()
    held = after_a_meeting(series, tab.device.source)
    SERIES.keeper(tab.visit).change(key, lambda _series: held)
    tab.wait(30 * DAY)


def version_3(**texts):
    return json.dumps({"format": "peluang-backup", "version": 3, "leagues": [], **texts})


def test_an_arisans_monthly_backups_bring_one_arisan_up_to_date(device, other_device):
    tab = device.tab(PROGRAM)
    add(tab, SERIES, ARISAN)
    months = [backed_up(tab)]
    for _ in range(3):
        hold_meeting(tab)
        tab.reload()
        months.append(backed_up(tab))
    phone = other_device.tab(PROGRAM)
    for month in months[1:]:
        restore(phone, month)
    assert all(changes_nothing(phone, month) for month in months)
    assert SERIES.keeper(phone.visit).all() == SERIES.keeper(tab.visit).all()


def test_older_backups_are_matched_by_their_content(device):
    months = [ARISAN]
    for _ in range(3):
        months.append(after_a_meeting(months[-1], device.source))
    files = [version_3(series=[SERIES.dumps(month)]) for month in months]
    tab = device.tab(PROGRAM)
    for file in files[1:]:
        restore(tab, file)
    assert all(changes_nothing(tab, file) for file in files)
    assert things(tab, SERIES) == months[-1:]


def test_an_old_league_that_has_gone_on_is_brought_up_to_date(device):
    [league] = [
        found.kept.thing
        for found in finish(backups.read(sample("backup-3.json").encode(), KINDS)).things
        if found.kind is LEAGUES
    ]
    earlier = league._replace(nights=(), draft=None, adjustments=())
    tab = device.tab(PROGRAM)
    restore(tab, version_3(unread=[LEAGUES.dumps(earlier)]))
    restore(tab, version_3(unread=[LEAGUES.dumps(league)]))
    assert things(tab, LEAGUES) == [league]
    restore(
        tab,
        version_3(unread=[LEAGUES.dumps(earlier._replace(draft=Draft(league.nights[0]._replace(id="x"))))]),
    )
    assert len(things(tab, LEAGUES)) == 2


def test_two_versions_that_went_different_ways_are_both_kept_under_their_dates(device, other_device):
    tab, phone = device.tab(PROGRAM), other_device.tab(PROGRAM)
    add(tab, SERIES, ARISAN)
    restore(phone, backed_up(tab))
    hold_meeting(tab)
    phone.wait(40 * DAY)
    hold_meeting(phone)
    theirs = backed_up(tab)
    restore(phone, theirs)
    assert [title.split(" 2026")[0][-3:] for title in titles(phone)] == ["Sep", "Aug"]
    assert all(title.startswith("Arisan RT (") for title in titles(phone))
    assert changes_nothing(phone, theirs)
    hold_meeting(tab)
    restore(phone, backed_up(tab))
    assert [len(series.prizes) for series in things(phone, SERIES)] == [1, 2]
    assert all(title.startswith("Arisan RT (") for title in titles(phone))


def test_a_roll_that_was_changed_is_brought_up_to_date(device, other_device):
    tab, phone = device.tab(PROGRAM), other_device.tab(PROGRAM)
    files = []
    for text in ("8d6", "9d6"):
        ROLLS.keeper(tab.visit).store(SavedRoll("Fireball", text, "", 1, ""))
        files.append(backed_up(tab))
        restore(phone, files[-1])
    assert changes_nothing(phone, files[0])
    assert [roll.text for roll in things(phone, ROLLS)] == ["9d6"]


def test_another_wallet_takes_the_place_of_ours_only_when_ticked_and_ours_goes_to_the_bin(
    device, other_device
):
    tab, phone = device.tab(PROGRAM), other_device.tab(PROGRAM)
    WALLETS.keeper(tab.visit).save(Wallet(77))
    WALLETS.keeper(phone.visit).save(Wallet(5))
    pick(phone, backed_up(tab))
    assert phone.find("restore").attributes["aria-disabled"] == "true"
    phone.type("choose-wallets-", "on")
    phone.press("restore")
    phone.wait()
    assert things(phone, WALLETS) == [Wallet(77)]
    phone.press("Restore: Plinko")
    phone.wait()
    assert things(phone, WALLETS) == [Wallet(5)]
    assert "Balance 77" in phone.text("deleted")


def test_a_waiting_draw_takes_its_answer_and_a_finished_one_stays(device):
    sealed = finish(DRAWS.loads(sample("draw-1.json")))
    waiting, finished, other = (
        version_3(draws=[DRAWS.dumps(sealed._replace(draw=sealed.draw._replace(reply=reply)))])
        for reply in ("", "123123", "456456")
    )
    tab = device.tab(PROGRAM)
    restore(tab, waiting)
    restore(tab, finished)
    assert changes_nothing(tab, waiting)
    pick(tab, other)
    assert tab.find("restore").attributes["aria-disabled"] == "true"
    assert [each.draw.reply for each in things(tab, DRAWS)] == ["123123"]


def test_a_backup_that_is_asked_for_too_early_waits_and_comes_once_with_everything(device):
    add(device.tab(PROGRAM), LEAGUES, League("Jumat"))
    device.delay = 12
    tab = device.tab(PROGRAM)
    for _ in range(2):
        tab.press("backup")
    tab.wait(5)
    assert "Leagues" in tab.text("backup-lacks")
    assert tab.asked(Download) == []
    tab.wait(60)
    (file,) = tab.asked(Download)
    assert "Jumat" in file.text
    assert tab.text("backup-lacks") == ""


def test_a_backup_without_the_databases_says_so_first_and_does_not_count_as_made(device, other_device):
    add(device.tab(PROGRAM), LEAGUES, League("Jumat"))
    device.blocks_databases = True
    tab = device.tab(PROGRAM)
    HATS.keeper(tab.visit).save(Hat(1, 9, (3,)))
    assert "Nothing is kept" not in tab.text("on-device")
    tab.press("backup")
    tab.wait()
    assert "Leagues, Blind timer, Saved lists, Door prizes and arisan" in tab.text("backup-lacks")
    assert tab.asked(Download) == []
    tab.press("backup-anyway")
    (file,) = tab.asked(Download)
    assert file.name.endswith("-incomplete.json")
    assert tab.text("last-backup").startswith("No backup")
    phone = other_device.tab(PROGRAM)
    pick(phone, file.text)
    assert "made without: Leagues" in phone.text("restoring")


def test_a_restore_that_found_no_room_can_be_done_again(device):
    tab = device.tab(PROGRAM)
    device.fill()
    pick(tab, sample("backup-3.json"))
    tab.press("restore")
    tab.wait()
    assert "were not stored" in tab.text("restoring-count")
    assert titles(tab) == []
    device.fill(False)
    restore(tab, sample("backup-3.json"))
    tab.reload()
    assert len(titles(tab)) == 7


@pytest.mark.parametrize(("version", "count"), [(1, 1), (2, 1), (3, 7), (4, 7)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_released_backup_opens_however_it_was_saved_again(device, version, count, encoding):
    tab = device.tab(PROGRAM)
    saved_again = json.dumps(json.loads(sample(f"backup-{version}.json")), indent=1).replace("\n", "\r\n")
    restore(tab, saved_again.encode(encoding))
    assert len(titles(tab)) == count
    assert things(tab, LEAGUES) == [finish(LEAGUES.loads(sample(f"league-{min(version, 3)}.json")))]
    assert changes_nothing(tab, backed_up(tab))


def test_a_backup_is_read_from_a_chat_message(device):
    tab = device.tab(PROGRAM)
    tab.type("backup-text", "[25/12 21.30] Saya: " + sample("backup-4.json"))
    tab.press("read-backup-text")
    tab.wait()
    assert len(tab.texts("restoring", "strong")) == 7
    assert "1 night · 2 players" in tab.text("restoring")


def test_records_of_earlier_releases_open_where_they_were_stored(device):
    for name, text in {"leagues": "league-2", "lists": "list-2", "series": "series-1"}.items():
        device.records(name).records["key"] = Stored(1, sample(f"{text}.json"))
    seal = json.loads(sample("draw-1.json"))["seal"]
    roll = json.loads(sample("roll-1.json"))["name"].casefold()
    keys = {
        "plinko": "plinko-1",
        "hat": "hat-1",
        f"draw.{seal}": "draw-1",
        f"roll.{roll}": "roll-1",
        "list.7B": "list-1",
    }
    device.local.texts |= {key: sample(f"{name}.json") for key, name in keys.items()}
    device.local.texts["backup"] = sample("backup-date-1.json")
    tab = device.tab(PROGRAM)
    assert len(titles(tab)) == 8
    assert tab.model.inventory.unread == ()
    assert "You last asked" in tab.text("last-backup")


def test_a_labels_sample_and_a_deleted_things_sample_open(device):
    device.records("series").records["key"] = Stored(1, sample("series-1.json"), sample("label-1.json"))
    device.local.texts["deleted.hat.0123456789"] = sample("deleted-1.json")
    tab = device.tab(PROGRAM)
    assert tab.model.inventory.things[0].kept.label.lineage == json.loads(sample("label-1.json"))["lineage"]
    assert titles(tab, "deleted") == ["Random numbers"]


def test_what_cannot_be_read_is_told_and_goes_into_the_backup(device, other_device):
    device.records("leagues").records["x"] = Stored(1, '{"version": 9, "name": "Later"}')
    device.local.texts |= {"list.7A": "{cut", "hat": '{"version": 9}'}
    numbers = device.tab(NUMBERS)
    numbers.type("across", "on")
    numbers.press("generate")
    assert "newer version" in numbers.text("hat")
    tab = device.tab(PROGRAM)
    assert "Leagues (1), Saved lists (1), Random numbers (1)" in tab.text("on-device")
    file = backed_up(tab)
    texts = [thing["text"] for thing in json.loads(file)["things"]]
    assert {'{"version": 9, "name": "Later"}', "{cut", '{"version": 9}'} < set(texts)
    phone = other_device.tab(PROGRAM)
    pick(phone, file)
    assert "“Later” cannot be restored" in phone.text("not-restored")
    assert phone.texts("restoring", "strong") == ["Random numbers"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\xef\xbb\xbfa,b", "not a Peluang backup"), (sample("backup-4.json")[:200], "cut off")],
)
def test_a_wrong_file_is_refused_with_its_cause(device, content, cause):
    tab = device.tab(PROGRAM)
    pick(tab, content)
    assert cause in tab.text("restore-error")


def deleted_arisan(device):
    prizes = device.tab(PRIZES)
    key = add(prizes, SERIES, ARISAN)
    prizes.press("Delete Arisan RT")
    prizes.wait()
    return key


def test_a_deleted_arisan_comes_back_after_a_reload_at_its_old_address(device):
    key = deleted_arisan(device)
    device.wait(29 * DAY)
    tab = device.tab(PROGRAM)
    assert (titles(tab), titles(tab, "deleted")) == ([], ["Arisan RT"])
    for _ in range(2):
        tab.press("Restore: Arisan RT")
    tab.wait()
    assert tab.find("deleted") is None
    assert device.tab(PRIZES).model.shelf.things == {key: ARISAN}


@pytest.mark.parametrize("days", [0, 31])
def test_the_bin_is_emptied_by_hand_or_after_thirty_days(device, days):
    deleted_arisan(device)
    tab = device.tab(PROGRAM)
    HATS.keeper(tab.visit).save(Hat(1, 9, (3,)))
    HATS.keeper(tab.visit).move_to_bin()
    device.wait(days * DAY)
    tab.reload()
    for name in titles(tab, "deleted"):
        assert days == 0
        tab.press(f"Delete {name} for good")
        tab.send(tab.asked(Confirm)[-1].message)
        tab.wait()
    assert (device.records("series").records, device.local.texts) == ({}, {})


def test_an_earlier_backup_of_a_deleted_arisan_brings_back_the_later_one(device):
    tab = device.tab(PROGRAM)
    key = add(tab, SERIES, ARISAN)
    file = backed_up(tab)
    hold_meeting(tab)
    later = things(tab, SERIES)
    tab.browser.spawn(SERIES.keeper(tab.visit).delete(key))
    tab.wait()
    restore(tab, file)
    assert things(tab, SERIES) == later
    assert tab.find("deleted") is None


def test_the_home_page_offers_what_was_changed_last(device):
    tab = device.tab(HOME)
    assert tab.find("continue") is None
    key = add(tab, SERIES, ARISAN)
    tab.wait(120)
    add(tab, LEAGUES, League("Jumat"))
    assert tab.texts("continue", "strong") == ["Jumat", "Arisan RT"]
    assert f'href="arisan/#series={key}"' in tab.find("continue").__html__()
