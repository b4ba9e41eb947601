"""The parts of the prizes page."""

from peluang.errors import Message
from peluang.prizes.model import Kind
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import limit_view, record_view, settings_view, stage_view, words
from peluang_site.tools.prizes.model import Prizes, TakeBack
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import Node, h
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undoable, Undos

standing_of = remembered(Standing)


def view(model: Prizes) -> list[Node]:
    standing = standing_of(model.revealed)
    has_begun = bool(model.key)
    return [
        stage_view.showing(model, standing),
        limit_view.card(standing, model.limiting, model.fields.text("find")),
        record_view.record(standing if has_begun else None, model.is_printing),
        _to_arisan(has_begun),
        settings_view.settings(model, standing),
        record_view.shelf(model),
        stack.bar(undos(model)),
    ]


def _to_arisan(has_begun: bool) -> Node:
    link = h("a", _("An arisan has a page of its own"), href="../arisan/")
    return h("p.hint", link, id="before-list", hidden=has_begun)


def undos(model: Prizes) -> Undos:
    """What Undo would take back. The log's last step is on offer after a reload too, and in any tab."""
    if model.phase:
        return ()
    standing = standing_of(model.series)
    last = standing.last_undoable(model.today)
    if model.undos and model.undos_after == (last.id if last else ""):
        return model.undos
    if not last or not model.key:
        return ()
    names = "" if last.kind is Kind.LIMITED else first_few(words.people(standing, last), 1)
    if last.kind is Kind.WON:
        what = Message("the draw of {names}", names=names)
    elif names:
        what = Message("“{event}” for {names}", event=words.what_happened(standing, last), names=names)
    else:
        what = Message("“{event}”", event=words.log_line(standing, last, 1))
    return (Undoable(what, TakeBack(last.id)),)
