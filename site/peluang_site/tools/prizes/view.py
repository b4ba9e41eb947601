"""The parts of the prizes page."""

from peluang.errors import Message
from peluang.prizes.model import Kind
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import record_view, settings_view, stage_view, words
from peluang_site.tools.prizes.model import ChooseKind, Prizes, TakeBack
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import Node, h
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undoable, Undos

_standing = remembered(Standing)


def view(model: Prizes) -> list[Node]:
    standing = _standing(model.revealed)
    has_begun = bool(model.key)
    return [
        stage_view.showing(model, standing),
        record_view.members(standing if has_begun and standing.series.is_arisan else None),
        record_view.record(standing if has_begun else None, model.is_printing),
        _kind(standing.series.is_arisan, has_begun),
        settings_view.settings(model, standing),
        record_view.shelf(model.shelf, model.key or ""),
        stack.bar(undos(model)),
    ]


@remembered
def _kind(is_arisan: bool, has_begun: bool) -> Node:
    kinds = {"prizes": _("Door prizes"), "arisan": _("Arisan")}
    chosen = "arisan" if is_arisan else "prizes"
    choice = controls.segments("kind", _("Kind of draw"), kinds, chosen, labelled=False, sends=ChooseKind())
    return h("div", choice, id="kind", hidden=has_begun)


def undos(model: Prizes) -> Undos:
    """What Undo would take back. The log's last step is on offer after a reload too, and in any tab."""
    if model.phase:
        return ()
    standing = _standing(model.series)
    last = standing.last_undoable
    if model.undos and model.undos_after == (last.id if last else ""):
        return model.undos
    if not last or standing.sealed:
        return ()
    names = first_few(standing.series.named(last.entries), 1)
    if last.kind is Kind.WON:
        what = Message("the draw of {names}", names=names)
    else:
        what = Message("“{event}” for {names}", event=words.what_happened(standing.series, last), names=names)
    return (Undoable(what, TakeBack(last.id)),)
