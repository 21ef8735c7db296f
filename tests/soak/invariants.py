"""What must hold in any battle, whatever is done to it."""

from tactics.model.apply import apply
from tactics.model.prompts import Idle, Turn
from tactics.model.state import before_battle, occupants_of
from tactics.rules.board.contact import in_contact
from tactics.rules.engine import prompt
from tactics.rules.victory import is_sandbox


def check_state(state):
    fighters = state.fighters()
    filled = [figure.square for figure in fighters] + [horse.square for horse in state.horses]
    assert len(set(filled)) == len(filled), "two share a square"
    assert all(square in state.board for square in filled)
    assert state.occupants == occupants_of(fighters)
    for figure in state.figures.values():
        assert 0 <= figure.ep <= figure.max_ep and 0 <= figure.wp <= figure.max_wp
        assert all(piece.rating >= 0 for piece in figure.armour)
        assert figure.aim is None or figure.aim.target in state.figures
    duellists = [name for duel in state.duels for name in (duel.first, duel.second)]
    assert len(set(duellists)) == len(duellists), "a figure is in two duels"
    for duel in state.duels:
        assert in_contact(state, state.figures[duel.first].square, state.figures[duel.second].square)
    assert {*state.order, *state.queue, *state.reactors} <= state.figures.keys()
    awaited = prompt(state)
    if awaited.figure:
        assert state.figures[awaited.figure].fighting
    if isinstance(awaited, Turn):
        assert state.figures[awaited.figure].alert and not state.figures[awaited.figure].passive
        assert not (state.story.due or state.story.firing), "a turn comes before a trigger that is due"
    if isinstance(awaited, Idle):
        assert is_sandbox(state), "a battle of two sides waits for nobody"


def check_replay(battle):
    state = before_battle(battle.scenario)
    for event in battle.events:
        state = apply(state, event)
    assert state == battle.state, "the events do not rebuild the state"
