"""The workbench, with its formula kept in the link."""

from peluang.formula import systems
from peluang.formula.tokens import MAX_LENGTH
from peluang_site.loop.effects import After, Send, Stop
from peluang_site.loop.messages import Left, Opened
from peluang_site.loop.requests import WriteLink
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.formula import view
from peluang_site.tools.formula.model import FormulaTool, UpdateLink
from peluang_site.widgets.workbench import update as workbench
from peluang_site.widgets.workbench.model import WorkbenchMessage

LINK_DELAY_SECONDS = 0.3


def update(model: FormulaTool, message: object, world: World) -> Next[FormulaTool]:
    match message:
        case Opened({"formula": text}) if text != model.linked:
            loaded, effects = workbench.load(model.workbench, text)
            return FormulaTool(loaded, linked=text), effects
        case Opened():
            return model, [Send(UpdateLink())]
        case Left():
            return model, [Stop("link")]
        case UpdateLink():
            text = model.workbench.text
            if text == systems.DEFAULT or len(text) > MAX_LENGTH:
                text = ""
            return model._replace(linked=text), [WriteLink({"formula": text})]
    if isinstance(message, WorkbenchMessage):
        changed, effects = workbench.update(model.workbench, message)
        if changed.text != model.workbench.text:
            effects = [*effects, After(LINK_DELAY_SECONDS, UpdateLink(), "link")]
        return model._replace(workbench=changed), effects
    return model, []


PROGRAM = Program(FormulaTool(), update, view.view)
