"""All that the formula page knows."""

from typing import NamedTuple

from peluang_site.widgets.workbench.model import Workbench


class FormulaTool(NamedTuple):
    """`linked` is the formula that the address was last known to have. It lags a moment behind typing."""

    workbench: Workbench = Workbench()
    linked: str = ""


class UpdateLink(NamedTuple):
    pass
