"""What each message does. A call is stored with the list before it is shown."""

from peluang.errors import Message
from peluang.lists import calling, steps
from peluang.lists.model import Call
from peluang_site.loop.effects import Send
from peluang_site.loop.requests import Announce, Cue, Reveal
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.call import view
from peluang_site.tools.call.model import Calling, CallNext, NotHere, Revert, StartAgain
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ChangeList
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.name_list.people_view import labels
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo


def update(model: Calling, message: object, world: World) -> Next[Calling]:
    names = model.listing.names
    match message:
        case CallNext():
            model.listing.require(1)
            call = calling.draw(names, world.today, world.source)
            name = labels(names.people)[call.person]
            undos = stack.add(
                model.undos, Message("calling {name}", name=name), Revert((calling.take_back([call]),))
            )
            effects = (ChangeList(calling.add([call])), Reveal("#stage"), Cue(call), Announce(name))
            return model._replace(undos=undos), effects
        case NotHere(call) if call == model.on_stage:
            return _pass_over(model, call, world.today)
        case StartAgain() if names.calls:
            undos = stack.add(model.undos, Message("starting again"), Revert((calling.add(names.calls),)))
            return model._replace(undos=undos), [ChangeList(calling.take_back(names.calls))]
        case Undo():
            undos, undoing = stack.take_back(model.undos)
            return model._replace(undos=undos), undoing
        case Revert(back):
            return model, [ChangeList(step) for step in back]
    return model, []


def _pass_over(model: Calling, call: Call, today: str) -> Next[Calling]:
    what = Message("marking {name} absent", name=labels(model.listing.names.people)[call.person])
    back = Revert((steps.mark_present([call.person]), calling.add([call])))
    return model._replace(undos=stack.add(model.undos, what, back)), [
        ChangeList(steps.mark_absent({call.person: today})),
        ChangeList(calling.take_back([call])),
        Send(CallNext()),
    ]


def _needs_list(_model: Calling, message: object) -> bool:
    return isinstance(message, CallNext)


PROGRAM = holding.program(Program(Calling(), update, view.view), Options(), _needs_list)
