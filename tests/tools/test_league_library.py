"""Undo, collisions and failing storage, with the store handed in."""

from peluang.league.model import League
from peluang.stores import Stored
from peluang_site.tools.league.library import Library
from stores import Records


async def opened(store):
    library = Library(store)
    await library.load()
    return library


async def stored_leagues(store):
    return sorted((held.league.name, held.league.roster) for held in (await opened(store)).leagues.values())


async def test_typing_in_one_field_is_undone_together():
    store = Records()
    library = await opened(store)
    held = library.add(League("A"))
    library.change(held, League("A", roster=("Ani",)))
    library.change(held, League("B", roster=("Ani",)), typed_in="name")
    library.change(held, League("Bi", roster=("Ani",)), typed_in="name")
    library.undo(held)
    await library.save()
    assert await stored_leagues(store) == [("A", ("Ani",))]


async def test_two_tabs_that_change_one_league_keep_both_versions():
    store = Records()
    first = await opened(store)
    key = first.add(League("A")).key
    await first.save()
    second = await opened(store)
    for library, player in ((first, "Ani"), (second, "Budi")):
        library.change(library.leagues[key], League("A", roster=(player,)))
        await library.save()
    assert await stored_leagues(store) == [("A", ("Ani",)), ("A (copy)", ("Budi",))]
    assert (first.collided, second.collided, len(second.leagues)) == (False, True, 2)


async def test_a_change_that_the_store_refused_is_saved_with_the_next():
    store = Records()
    library = await opened(store)
    store.full = True
    library.add(League("A"))
    await library.save()
    assert (library.failing, library.is_saved) == (True, False)
    store.full = False
    await library.save()
    assert (library.failing, await stored_leagues(store)) == (False, [("A", ())])


async def test_an_unreadable_record_is_kept_and_named():
    store = Records()
    store.records["x"] = Stored(1, "{oops")
    library = await opened(store)
    assert (library.leagues, library.unread) == ({}, ["{oops"])
