"""Keeps a collection in step with its database, whichever page is open."""

from __future__ import annotations

import js
from pyscript import window

from peluang.storage.keeping import Collection, Value
from peluang_site.browser import dom, events, persistence
from peluang_site.browser.database import Database
from peluang_site.views.language import _, say

# The databases that have changes waiting.
_unsaved: set[Database] = set()


def keep_saved(collection: Collection[Value], store: Database) -> None:
    """Save each change, follow other tabs, and ask before the visitor leaves anything unsaved."""

    def mark_unsaved() -> None:
        if collection.is_saved:
            _unsaved.discard(store)
        else:
            _unsaved.add(store)
        dom.mark_document("saving", bool(_unsaved))

    def tell_refusals() -> None:
        while collection.refusals:
            reason = say(collection.refusals.pop())
            dom.toast(
                _("Another tab changed this first, so your last change was not made. {reason}", reason=reason)
            )

    def ask_before_leaving(event: js.Event) -> None:
        if not collection.is_saved:
            event.preventDefault()

    persistence.check()
    collection.edited.add_listener(mark_unsaved)
    collection.edited.add_listener(lambda: events.spawn(collection.save()))
    collection.save_ended.add_listener(mark_unsaved)
    collection.changed_elsewhere.add_listener(tell_refusals)
    store.changed_elsewhere.add_listener(lambda: events.spawn(collection.load()))
    events.listen(window, "beforeunload", ask_before_leaving)
    # A tab that was frozen in the background may have missed the others' messages.
    events.listen(window, "visibilitychange", lambda _event: events.spawn(collection.load()))
