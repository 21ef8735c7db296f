"""Finding strikes in a battle's journal, to step through."""

from tactics.battle import Battle, Entry
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.model.overrides import Waive
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.panels.strike_panel import StrikeDisplay


def _declaration(entry: Entry) -> e.Attacked | e.FellShort | None:
    return next((event for event in entry.events if isinstance(event, e.Attacked | e.FellShort)), None)


def stepper_from(battle: Battle, start: int, until: int) -> StrikeStepper | None:
    """The strike that entry `start` declares, as stored up to entry `until`. None if it was called off."""
    entry = battle.journal[start]
    declared = _declaration(entry)
    if declared is None:
        return None
    if isinstance(declared, e.FellShort):
        command = entry.command.command if isinstance(entry.command, Waive) else entry.command
        aim = getattr(command, "aim", None)
        return StrikeStepper(StrikeDisplay(declared.strike, Location(aim or 0), entry.state), start - 1, start)
    display = StrikeDisplay(declared.strike, declared.aim, entry.state)
    for index in range(start + 1, until + 1):
        events = battle.journal[index].events
        display = display.with_results(events)
        for event in events:
            if isinstance(event, e.HitCover | e.Struck):
                return StrikeStepper(display, start, index)
            if isinstance(event, e.Interrupted):
                return None
    return StrikeStepper(display, start, None)


def latest_stepper(battle: Battle, since: int = 0) -> StrikeStepper | None:
    """The last strike declared after entry `since`, up to the battle's present."""
    start = next((i for i in range(battle.cursor, since, -1) if _declaration(battle.journal[i])), None)
    return None if start is None else stepper_from(battle, start, battle.cursor)
