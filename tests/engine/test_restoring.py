from pathlib import Path

from peluang.dice.saved_rolls import SavedRoll
from peluang.draw import receipts
from peluang.league.model import Draft
from peluang.numbers import Hat
from peluang.slicing.work import finish
from peluang.storage import backups, restoring
from peluang.storage.backups import Backup

SAMPLES = Path(__file__).parents[1] / "samples"
NOTHING = Backup([], [], [], [], [], [], [], [])


def added(here, backup):
    backup, here = NOTHING._replace(**backup), NOTHING._replace(**here)
    return finish(restoring.additions(backup, here, "{} (copy)".format, lambda _series: "Door prizes"))


def roll(name, text):
    return SavedRoll(name, text, "", 1, "")


def test_a_changed_thing_is_added_as_a_copy_and_only_once():
    here = [roll("Axe", "d12"), roll("Bow", "d8")]
    backup = {"rolls": [roll("axe", "d12+1"), roll("Bow", "d8"), roll("Club", "d8")]}
    first = added({"rolls": here}, backup).rolls
    assert first == [roll("axe (copy)", "d12+1"), roll("Club", "d8")]
    assert added({"rolls": here + first}, backup) == NOTHING


def test_a_night_begun_since_the_backup_makes_no_copy_but_one_in_the_backup_does():
    [league] = finish(backups.read((SAMPLES / "backup-3.json").read_bytes())).leagues
    at_rest = league._replace(draft=None)
    begun = league._replace(draft=Draft(league.nights[0]))
    assert added({"leagues": [begun]}, {"leagues": [at_rest]}) == NOTHING
    [copy] = added({"leagues": [at_rest]}, {"leagues": [begun]}).leagues
    assert copy == begun._replace(name=f"{league.name} (copy)")


def test_a_series_that_has_gone_on_makes_no_copy_and_an_untitled_copy_is_marked():
    [later] = finish(backups.read((SAMPLES / "backup-3.json").read_bytes())).series
    later = later._replace(title="")
    earlier = later._replace(log=later.log[:1])
    assert added({"series": [later]}, {"series": [earlier]}) == NOTHING
    [copy] = added({"series": [earlier]}, {"series": [later]}).series
    assert copy == later._replace(title="Door prizes (copy)")
    assert added({"series": [earlier, copy]}, {"series": [later]}) == NOTHING
    unrelated = later._replace(log=())
    assert added({"series": [unrelated]}, {"series": [later]}).series == [later]


def test_a_waiting_draw_takes_its_answer_and_a_finished_one_stays():
    draw, _sealed_at = receipts.loads((SAMPLES / "draw-1.json").read_text())
    waiting, finished, other = (draw._replace(reply=reply) for reply in ("", "123", "456"))
    assert added({"draws": [waiting]}, {"draws": [finished]}).draws == [finished]
    assert added({"draws": [finished]}, {"draws": [waiting]}) == NOTHING
    clash = added({"draws": [finished]}, {"draws": [other]})
    assert (clash.draws, len(clash.unread)) == ([], 1)


def test_drawn_numbers_come_only_to_a_device_that_has_none():
    ours, theirs = [Hat(1, 9, (3,))], [Hat(1, 9, (4,))]
    assert added({}, {"hats": theirs}).hats == theirs
    clash = added({"hats": ours}, {"hats": theirs})
    assert (clash.hats, len(clash.unread)) == ([], 1)


def test_the_sample_holds_one_of_each_and_restores_whole():
    backup = finish(backups.read((SAMPLES / "backup-3.json").read_bytes()))
    assert [len(kind) for kind in backup] == [1, 1, 1, 1, 1, 1, 1, 0]
    assert added({}, backup._asdict()).size == 6
