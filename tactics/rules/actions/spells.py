"""Casting, and Countermagic."""

from tactics.errors import Refused
from tactics.model import events
from tactics.model.commands import Cast, Counter
from tactics.model.figure import Figure
from tactics.model.ruleset import Spell
from tactics.model.state import PausedSpell, State
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.board.contact import by_combat_skill, in_contact
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.missile import checked_shot
from tactics.rules.combat.resolve import declare, spend_act_on
from tactics.rules.combat.strikes import default_aim
from tactics.rules.powers import Rules, spells_of, traits_of
from tactics.rules.sides import are_friends, enemies_of
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import unhide


def castable(state: State, figure: Figure, *effects: str) -> list[Spell]:
    known = (state.ruleset.spells[spell] for spell in spells_of(state, figure))
    return [spell for spell in known if spell.effect in effects and spell.wp <= figure.wp]


def counterers(state: State, caster: Figure) -> tuple[str, ...]:
    """Who would be offered Countermagic if this figure cast now."""
    ground = ground_of(state)
    able = [enemy for enemy in enemies_of(state, caster) if enemy.alert and castable(state, enemy, "counter")]
    return by_combat_skill(state, [enemy for enemy in able if ground.sees(enemy.square, caster.square)])


def cast(tx: Transaction, figure: Figure, command: Cast) -> None:
    state = tx.state
    spell = state.ruleset.spells.get(command.spell)
    if spell is None:
        raise Refused(f"There is no spell called '{command.spell}'")
    if spell.effect == "counter":
        raise Refused(f"{spell.name} is cast only in answer to an enemy's spell")
    tx.refuse_unless_waived(
        None if spell.id in spells_of(state, figure) else f"{figure.subject} does not know {spell.name}"
    )
    if spell.wp > figure.wp:
        tx.refuse_unless_waived(f"{spell.name} takes {spell.wp} WP; {figure.called} has {figure.wp}")
    tx.refuse_unless_waived(why_no_unengaged_act(state, figure))
    if spell.effect == "missile":
        if command.target is None:
            raise Refused(f"{spell.name} needs a target")
        target = tx.enemy(figure, command.target)
        strike = checked_shot(tx, figure, target, state.ruleset.weapons[spell.id], command.aim)
        aim = default_aim(strike.covered) if command.aim is None else command.aim
        paused = PausedSpell(figure.id, spell.id, target.id, strike, aim, command.words)
        spend_act_on(tx, figure, target)
    else:
        target = tx.fighter(command.target or figure.id)
        if target.id != figure.id:
            tx.refuse_unless_waived(_why_not_on_another(state, figure, target, spell))
        paused = PausedSpell(figure.id, spell.id, target.id)
        unhide(tx, figure)
        tx.emit(events.Acted(figure.id))
    tx.emit(events.SpellCast(figure.id, spell.id, target.id, max(0, figure.wp - spell.wp)))
    tx.emit(events.Paused(paused, counterers(state, figure)))


def _why_not_on_another(state: State, caster: Figure, target: Figure, spell: Spell) -> str | None:
    if spell.effect != "heal":
        return f"{spell.name} works only on its caster"
    if not are_friends(state.options, target, caster) or not in_contact(state, caster.square, target.square):
        return f"{spell.name} works on its caster, or on an ally in contact"
    return None


def counter(tx: Transaction, figure: Figure, _: Counter) -> None:
    paused, spells = tx.state.paused, castable(tx.state, figure, "counter")
    if not isinstance(paused, PausedSpell):
        raise Refused("There is no spell to counter")
    if not spells:
        raise Refused(f"{figure.subject} has no Countermagic, or no WP for it")
    unhide(tx, figure)
    tx.emit(events.Countered(figure.id, paused.figure, paused.spell, figure.wp - spells[0].wp))
    tx.emit(events.Unpaused())


def healing_by(rules: Rules, healer: Figure, amount: int) -> int:
    """What a spell or a potion gives in this figure's hands."""
    return amount + sum(trait.mends for trait in traits_of(rules, healer))


def heal(tx: Transaction, figure: Figure, by: str, amount: int) -> None:
    gained = max(0, min(amount, figure.max_ep - figure.ep))
    tx.emit(events.Healed(figure.id, by, gained, figure.ep + gained))


def take_effect(tx: Transaction, paused: PausedSpell) -> None:
    spell, target = tx.state.ruleset.spells[paused.spell], tx.state.figures[paused.target]
    if paused.strike:
        declare(tx, paused.strike, paused.aim, paused.words)
    elif spell.effect == "heal":
        heal(tx, target, spell.id, healing_by(tx.state, tx.state.figures[paused.figure], spell.amount))
    else:
        tx.emit(events.Quickened(target.id, max(target.vigour, spell.amount)))
