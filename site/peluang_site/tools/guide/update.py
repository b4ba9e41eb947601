"""What each message does to the guide."""

from peluang import experiments
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.guide import view
from peluang_site.tools.guide.model import Guide, Try
from peluang_site.views.fields import Typed


def update(model: Guide, message: object, world: World) -> Next[Guide]:
    match message:
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case Try("fallacy"):
            return model._replace(after_streaks=experiments.after_streaks(world.source)), []
        case Try("runs"):
            return model._replace(runs=experiments.longest_run(world.source)), []
        case Try("decide"):
            return model._replace(option=experiments.pick_an_option(world.source)), []
        case Try("spread"):
            return model._replace(faces=experiments.face_counts(world.source)), []
    return model, []


PROGRAM = Program(Guide(), update, view.view)
