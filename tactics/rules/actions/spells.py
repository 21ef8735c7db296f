"""Casting, and Countermagic."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.commands import Cast, Counter
from tactics.model.figure import Figure
from tactics.model.ruleset import Spell
from tactics.model.state import HeldSpell, State
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.board.contact import by_combat_skill, in_contact
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.missile import checked_shot
from tactics.rules.combat.resolve import declare, spend_act_on
from tactics.rules.combat.strikes import default_aim
from tactics.rules.movement.engagement import unhide
from tactics.rules.transaction import Transaction


def castable(state: State, figure: Figure, *effects: str) -> list[Spell]:
    known = (state.ruleset.spells[spell] for spell in figure.spells)
    return [spell for spell in known if spell.effect in effects and spell.wp <= figure.wp]


def counterers(state: State, caster: Figure) -> tuple[str, ...]:
    """Who would be offered Countermagic if this figure cast now."""
    ground = ground_of(state)
    able = [enemy for enemy in state.enemies_of(caster) if enemy.alert and castable(state, enemy, "counter")]
    return by_combat_skill(state, [enemy for enemy in able if ground.sees(enemy.square, caster.square)])


def cast(play: Transaction, figure: Figure, command: Cast) -> None:
    state = play.state
    spell = state.ruleset.spells.get(command.spell)
    if spell is None:
        raise Refused(f"There is no spell called '{command.spell}'")
    if spell.effect == "counter":
        raise Refused(f"{spell.name} is cast only in answer to an enemy's spell")
    play.object(None if spell.id in figure.spells else f"{figure.subject} does not know {spell.name}")
    if spell.wp > figure.wp:
        play.object(f"{spell.name} takes {spell.wp} WP; {figure.called} has {figure.wp}")
    play.object(why_no_unengaged_act(state, figure))
    if spell.effect == "missile":
        if command.target is None:
            raise Refused(f"{spell.name} needs a target")
        target = play.enemy(figure, command.target)
        strike = checked_shot(play, figure, target, state.ruleset.weapons[spell.id], command.aim)
        aim = default_aim(strike.hidden) if command.aim is None else command.aim
        held = HeldSpell(figure.id, spell.id, target.id, strike, aim, command.words)
        spend_act_on(play, figure, target)
    else:
        target = play.fighter(command.target or figure.id)
        if target.id != figure.id:
            play.object(_why_not_on_another(state, figure, target, spell))
        held = HeldSpell(figure.id, spell.id, target.id)
        unhide(play, figure)
        play.emit(events.Acted(figure.id))
    play.emit(events.SpellCast(figure.id, spell.id, target.id, max(0, figure.wp - spell.wp)))
    play.emit(events.Held(held, counterers(state, figure)))


def _why_not_on_another(state: State, caster: Figure, target: Figure, spell: Spell) -> str | None:
    if spell.effect != "heal":
        return f"{spell.name} works only on its caster"
    if target.side != caster.side or not in_contact(state, caster.square, target.square):
        return f"{spell.name} works on its caster, or on an ally in contact"
    return None


def counter(play: Transaction, figure: Figure, _: Counter) -> None:
    held, spells = play.state.held, castable(play.state, figure, "counter")
    if not isinstance(held, HeldSpell):
        raise Refused("There is no spell to counter")
    if not spells:
        raise Refused(f"{figure.subject} has no Countermagic, or no WP for it")
    unhide(play, figure)
    play.emit(events.Countered(figure.id, held.figure, held.spell, figure.wp - spells[0].wp))
    play.emit(events.Released())


def heal(play: Transaction, figure: Figure, by: str, amount: int) -> None:
    gained = max(0, min(amount, figure.max_ep - figure.ep))
    play.emit(events.Healed(figure.id, by, gained, figure.ep + gained))


def take_effect(play: Transaction, held: HeldSpell) -> None:
    spell, target = play.state.ruleset.spells[held.spell], play.state.figures[held.target]
    if held.strike:
        declare(play, held.strike, held.aim, held.words)
    elif spell.effect == "heal":
        heal(play, target, spell.id, spell.amount)
    else:
        play.emit(events.Quickened(target.id, max(target.vigour, spell.amount)))
