"""The parts of the formula page."""

from peluang_site.tools.formula.model import FormulaTool
from peluang_site.views.markup import Node
from peluang_site.widgets.workbench import view as workbench


def view(model: FormulaTool) -> list[Node]:
    return [workbench.panel(model.workbench), workbench.gallery()]
