"""What each message does to Teams. The settings are in `planning.py`, and the result in `adjusting.py`."""

from peluang import InputError
from peluang.draw.rules import ORDER, TEAMS, Rule
from peluang.errors import Message
from peluang.lists import splitting, team_steps
from peluang.lists.model import NameList
from peluang.slicing.slices import PAUSE_SECONDS
from peluang_site.loop.effects import After, Compute, Send, Stop, Toast
from peluang_site.loop.requests import Announce, Cue, OpenTool, Reveal
from peluang_site.loop.running import Effect, Next, Program, first_to_answer
from peluang_site.loop.visit import World
from peluang_site.tools.teams import adjusting, planning, result_view, view
from peluang_site.tools.teams.model import Advance, Deal, Found, NotFound, Revert, Shuffle, TakeTitles, Teams
from peluang_site.views.faults import about
from peluang_site.views.language import _
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.handover.parcels import Carry, Parcel
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ChangeList, ListChanged, Listing
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo

# The teams of more people than this need the whole of a phone's screen.
FEW_NAMES = 20
LONGEST_ANNOUNCEMENT = 600


def update(model: Teams, message: object, world: World) -> Next[Teams]:
    names = model.names
    match message:
        case ListChanged(listing):
            return _follow_list(model, listing)
        case Advance() if names.split and splitting.is_used(names, names.split):
            return model, [Toast(_("This result is saved. For a new one, press Shuffle."))]
        case Shuffle() | Advance() if not model.is_searching:
            return _search(model, world)
        case Found(split) if model.is_searching:
            # The pause lets the browser lay out a long result before it is scrolled to and read out.
            deal = After(PAUSE_SECONDS, Deal())
            model = model._replace(is_searching=False)
            return adjusting.change(model, Message("the shuffle"), team_steps.show(split), deal)
        case NotFound(error) if model.is_searching:
            return model._replace(is_searching=False, failure=error), [Reveal("#form-error"), Cue(message)]
        case Deal() if names.split:
            said = result_view.as_text(names, names.split)[:LONGEST_ANNOUNCEMENT]
            effects: list[Effect] = [Cue(message), Announce(said)]
            if len(names.present) > FEW_NAMES:
                effects.append(Reveal("#splitting", to_top=True))
            return model, effects
        case Undo():
            undos, undoing = stack.take_back(model.undos)
            return model._replace(undos=undos), undoing
        case Revert(step):
            return model, [ChangeList(step)]
        case Carry("draw"):
            return _seal(model)
        case Carry("tournament"):
            return model, [OpenTool("tournament", {"new": "teams"})]
        case Carry(tool):
            return model, [parcels.with_people(tool, model.listing.require(1))]
    return first_to_answer([planning.update, adjusting.update], model, message, world)


def _follow_list(model: Teams, listing: Listing) -> Next[Teams]:
    fields = planning.fields_after(model.fields, model.names.plan, listing.names.plan)
    if listing.times_opened != model.listing.times_opened:
        # A search, an Undo and names that are still being typed were all meant for the list before.
        fields = fields.put("titles", "\n".join(listing.names.plan.titles))
        return Teams(listing, fields), [Stop("search")]
    picked = model.picked if listing.names.split == model.names.split else ""
    return model._replace(listing=listing, fields=fields, picked=picked), []


def _search(model: Teams, world: World) -> Next[Teams]:
    model.listing.require(max(2, len(model.names.plan.days)))
    plan = planning.typed_plan(model)
    work = splitting.shuffle(model.names._replace(plan=plan), world.today, world.source)
    effects: list[Effect] = [
        *planning.keep_amount(model, plan),
        Send(TakeTitles()),
        Compute("search", work, Found, NotFound),
    ]
    return model._replace(is_searching=True, failure=None), effects


def _seal(model: Teams) -> Next[Teams]:
    model.listing.require(2)
    plan = planning.typed_plan(model)
    with about("names"):
        rule = _sealed_rule(model.names._replace(plan=plan))
    return model, [*planning.keep_amount(model, plan), OpenTool("draw", parcel=Parcel(rule=rule))]


def _sealed_rule(names: NameList) -> Rule:
    """The list's plan as the rule of a sealed draw, which knows only the number of teams."""
    if names.plan.mode == "order":
        return Rule(ORDER)
    if any(person.id in names.captains for person in names.present):
        raise InputError("A sealed draw cannot spread captains. Untick them first, or split the teams here.")
    wishes = splitting.wishes(names)
    if wishes.mix or wishes.ratings or wishes.apart or wishes.together or wishes.history:
        raise InputError(
            "A sealed draw cannot mix, balance, keep rules or find new partners. Turn those off first, or split the teams here."  # noqa: E501
        )
    return Rule(TEAMS, splitting.team_count(names))


def needs_list(_model: Teams, message: object) -> bool:
    return isinstance(message, Shuffle | Advance | Carry)


PROGRAM = holding.program(Program(Teams(), update, view.view), Options(captains=True), needs_list)
