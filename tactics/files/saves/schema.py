"""The save format: every stored tag and field, stated once.

Saves, the `exact` and `gm` lines of scripts, and the API's events all use these names. The code's own names appear
only on the right of an `=`, so they can change freely. A released tag or field is never changed or removed; a new one
carries the number of the next format.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tactics.files.saves import stored_forms as forms
from tactics.files.saves import stored_rules
from tactics.files.saves.records import REQUIRED, Record, StoredField, computed
from tactics.files.saves.stored_forms import StoredAim, StoredBoard, StoredGrant
from tactics.model import board, condition, figure, objective, orders, route, ruleset, scenario, state, strike, triggers
from tactics.model import commands as c
from tactics.model import events as e
from tactics.model import overrides as gm

SAVE_FORMAT = 2  # the highest that this version reads

_GRANT = computed("boon", StoredGrant, lambda holder: StoredGrant.of(holder.grant))


def _table(name: str, row: Any, since: int = 1) -> StoredField:
    rows = partial(stored_rules.stored_rows, attribute=name)
    return computed(name, Mapping[str, row], rows, REQUIRED if since == 1 else {}, since)


FIGURE_COMMAND_RECORDS = (
    Record("Move", c.Move, "figure to cautious"),
    Record("Run", c.Run, "figure"),
    Record("Stand", c.Stand, "figure", since=2),
    Record("Draw", c.Draw, "figure weapon"),
    Record("PickUp", c.PickUp, "figure item square"),
    Record("Face", c.Face, "figure direction"),
    Record("Mount", c.Mount, "figure horse"),
    Record("Dismount", c.Dismount, "figure square"),
    Record("Open", c.Open, "figure square"),
    Record("Close", c.Close, "figure square"),
    Record("TakeAim", c.TakeAim, "figure target"),
    Record("PickLock", c.PickLock, "figure square"),
    Record("Shoot", c.Shoot, "figure target aim words"),
    Record("Attack", c.Attack, "figure target aim words"),
    Record("Cast", c.Cast, "figure spell target aim words"),
    Record("Counter", c.Counter, "figure"),
    Record("Repair", c.Repair, "figure armour"),
    Record("Use", c.Use, "figure item"),
    Record("Wake", c.Wake, "figure target", since=2),
    Record("Free", c.Free, "figure target", since=2),
    Record("UseTrigger", c.UseTrigger, "figure trigger", since=2),
    Record("Done", c.Done, "figure"),
)

# A script's `gm` line names each of these by its tag in lower case, as in `gm remove_figure`.
OVERRIDE_RECORDS = (
    Record("Put", gm.Put, "figure square"),
    Record("AddFigure", gm.AddFigure, "figure"),
    Record("RemoveFigure", gm.RemoveFigure, "figure"),
    Record("EditFigure", gm.EditFigure, "figure"),
    Record("Paint", gm.Paint, "places feature"),
    Record("Scatter", gm.Scatter, "thing remove"),
    Record("Reveal", gm.Reveal, "squares shown"),
    Record("Grant", gm.Grant, "figure", _GRANT, build=lambda figure, boon: gm.Grant(figure, boon.condition())),
    Record("SetOptions", gm.SetOptions, "options"),
    Record("SetPlayer", gm.SetPlayer, "side player"),
    Record("SetDice", gm.SetDice, "side real"),
    Record("QueueDice", gm.QueueDice, "faces afresh"),
    Record("Say", gm.Say, "text"),
    Record("Perform", gm.Perform, "action", since=2),
    Record("Improvise", gm.Improvise, "figure words@2 needed@2 is_act@2 stunt@2 square@2", since=2),
    Record("GoOn", gm.GoOn, since=2),
    Record("Note", gm.Note, "text figure@2", since=2),
)

COMMAND_RECORDS = (
    *FIGURE_COMMAND_RECORDS,
    *OVERRIDE_RECORDS,
    Record("Die", c.Die, "face"),
    Record("Waive", gm.Waive, "order=command"),
)

EVENT_RECORDS = (
    # The round
    Record("RoundBegan", e.RoundBegan, "round"),
    Record("QuarterBegan", e.QuarterBegan, "quarter order"),
    Record("TurnBegan", e.TurnBegan, "figure"),
    Record("TurnEnded", e.TurnEnded, "figure"),
    Record("Arrived", e.Arrived, "figure square@2"),
    Record("Left", e.Left, "figure", since=2),
    Record("Freed", e.Freed, "figure by", since=2),
    Record("ZoneHeld", e.ZoneHeld, "objective rounds"),
    Record(
        "Ended",
        e.Ended,
        "winner cause objective",
        computed("closes_round", bool | None, forms.closes_round_if_unusual, None, since=2),
        build=forms.stored_ending,
        released={"cause": ("rout", "objective", "round_limit")},
    ),
    # Movement
    Record("Stepped", e.Stepped, "figure start step facing spent diagonals"),
    Record("Ran", e.Ran, "figure evading"),
    Record("Faced", e.Faced, "figure facing"),
    Record("Engaged", e.Engaged, "figure enemies facing"),
    Record("Drew", e.Drew, "figure weapon carries cost spent"),
    Record("PickedUp", e.PickedUp, "figure item holding carries cost spent"),
    Record("Equipped", e.Equipped, "figure piece", since=2),
    Record("StoodUp", e.StoodUp, "figure cost spent", since=2),
    Record("Dropped", e.Dropped, "figure item cause"),
    Record("LeftBehind", e.LeftBehind, "figure item carries", since=2),
    Record("Mounted", e.Mounted, "figure horse start facing cost spent"),
    Record("Dismounted", e.Dismounted, "figure horse square facing cost spent"),
    Record("DoorMoved", e.DoorMoved, "figure door feature cost spent"),
    Record(
        "TookAim",
        e.TookAim,
        "figure",
        computed("aim", StoredAim, lambda event: StoredAim.of(event.aim)),
        build=lambda figure, aim: e.TookAim(figure, aim.condition()),
    ),
    Record("AimEnded", e.AimEnded, "figure cause"),
    # Strikes
    Record("Acted", e.Acted, "figure"),
    Record("Attacked", e.Attacked, "strike aim words parting"),
    Record("FellShort", e.FellShort, "strike"),
    Record("Rolled", e.Rolled, "figure purpose face queued", released={"purpose": ("attack", "defence", "lock")}),
    Record("Landed", e.Landed, "strike aim location attack_cs"),
    Record("HitCover", e.HitCover, "strike aim location screen=cover"),
    Record("Struck", e.Struck, "strike blow ep"),
    Record("ArmourWorn", e.ArmourWorn, "figure piece"),
    Record("Fell", e.Fell, "figure leaves_body@2 leaves_horse@2"),
    Record("Alerted", e.Alerted, "figure cause", released={"cause": ("attacked", "ally_attacked", "saw_enemy")}),
    Record("Shouted", e.Shouted, "figure", since=2),
    Record("LossSuffered", e.LossSuffered, "side", since=2),
    Record("NerveDue", e.NerveDue, "order", since=2),
    Record("DuelBegan", e.DuelBegan, "duel"),
    Record("DuelEnded", e.DuelEnded, "duel"),
    # Conditions and checks of any kind
    Record("ConditionGained", e.ConditionGained, "figure condition", since=2),
    Record("ConditionEnded", e.ConditionEnded, "figure condition", since=2),
    Record("CheckCalled", e.CheckCalled, "check", since=2),
    Record("CheckRolled", e.CheckRolled, "check face passed", since=2),
    # Reactions
    Record("Held", e.Paused, "held=action offers=reactors"),
    Record("OfferClosed", e.ReactionClosed, "figure taken"),
    Record("Released", e.Unpaused),
    # Spells and other acts
    Record("SpellCast", e.SpellCast, "figure spell target wp"),
    Record("Countered", e.Countered, "figure caster spell wp"),
    Record("Quickened", e.Quickened, "figure vigour"),
    Record("Healed", e.Healed, "figure by gained ep"),
    Record("Used", e.Used, "figure item carries"),
    Record("Repaired", e.Repaired, "figure piece gained"),
    Record("LockTried", e.LockTried, "figure door"),
    Record("LockRolled", e.LockRolled, "figure door face needed feature"),
    # The game master's overrides
    Record("FigurePut", e.FigurePut, "figure start square"),
    Record("FigureAdded", e.FigureAdded, "added"),
    Record("FigureRemoved", e.FigureRemoved, "figure"),
    Record("FigureEdited", e.FigureEdited, "edited"),
    Record("Unhidden", e.Unhidden, "figure"),
    Record("Reordered", e.Reordered, "order queue"),
    Record("Painted", e.Painted, "places feature"),
    Record("Scattered", e.Scattered, "thing removed"),
    Record("Revealed", e.Revealed, "squares shown"),
    Record("Granted", e.Granted, "figure", _GRANT, build=lambda figure, boon: e.Granted(figure, boon.condition())),
    Record(
        "BoonsUsed",
        e.GrantsUsed,
        "figure",
        computed("left", tuple[StoredGrant, ...], lambda event: forms.stored_grants(event.left)),
        build=lambda figure, left: e.GrantsUsed(figure, tuple(grant.condition() for grant in left)),
    ),
    Record("Waived", e.Waived, "figure reason"),
    Record("Interrupted", e.Interrupted),
    Record("Resumed", e.Resumed),
    Record("OptionsSet", e.OptionsSet, "options"),
    Record("PlayerSet", e.PlayerSet, "side player"),
    Record("DiceSet", e.DiceSet, "side real"),
    Record("DiceQueued", e.DiceQueued, "faces"),
    Record("Said", e.Said, "text"),
    Record("Improvised", e.Improvised, "figure words is_act stunt target", since=2),
    Record("Shoved", e.Shoved, "figure outcome", since=2),
    Record("Overturned", e.Overturned, "figure", since=2),
    Record("RoundHeld", e.RoundHeld, "held", since=2),
    Record("Noted", e.Noted, "text figure", since=2),
    # Triggers and their actions
    Record("TriggerDue", e.TriggerDue, "due", since=2),
    Record("TriggerSkipped", e.TriggerSkipped, "due", since=2),
    Record("TriggerFired", e.TriggerFired, "due", since=2),
    Record("ActionsLeft", e.ActionsLeft, "firing", since=2),
    Record("ChainStopped", e.ChainStopped, "triggers", since=2),
    Record("TriggerUsed", e.TriggerUsed, "figure name worked", since=2),
    Record("Spoke", e.Spoke, "figure text setter@2 unseen@2", since=2),
    Record("FlagChanged", e.FlagChanged, "flag is_set", since=2),
    Record("DoorSet", e.DoorSet, "places feature change", since=2),
    Record("Hurt", e.Hurt, "figure lost ep", since=2),
    Record("ItemGiven", e.ItemGiven, "figure item carries", since=2),
    Record("ItemTaken", e.ItemTaken, "figure item holding carries armour shield", since=2),
    Record("Joined", e.Joined, "figure side", since=2),
    Record("OrdersGiven", e.OrdersGiven, "figure orders", since=2),
    Record("ObjectivesSet", e.ObjectivesSet, "objectives", since=2),
    Record("WinnerDeclared", e.WinnerDeclared, "side", since=2),
)

_VALUE_RECORDS = (
    # The scenario
    Record(
        "Scenario",
        scenario.Scenario,
        "ruleset",
        computed("figures", tuple[figure.Figure, ...], lambda whole: forms.sharing_portraits(whole.figures), ()),
        "horses items bodies zones objectives options title briefing source",
        "triggers@2 named_doors=doors@2 paths@2 flags@2",
        computed("board", StoredBoard, lambda whole: StoredBoard.of(whole.board)),
        build=lambda board, figures, **rest: scenario.Scenario(
            board=board.board(), figures=forms.with_own_portraits(figures), **rest
        ),
    ),
    Record("Board", StoredBoard, "width height palette cells edges"),
    Record("Feature", board.Feature, "terrain cover open lock key@2 sealed@2 traced@2"),
    Record(
        "Options",
        scenario.Options,
        "diagonals duels parting_blows fog round_limit environment audience",
        "wounds@2 morale@2 stealth@2 powers@2 allies@2 neutral@2",
    ),
    Record("Horse", scenario.Horse, "id square"),
    Record("Item", scenario.Item, "id square", names=lambda item: [item.id]),
    Record("Body", scenario.Body, "square figure"),
    Record("Zone", scenario.Zone, "id name side squares"),
    Record(
        "Objective",
        objective.Objective,
        "side kind zone figure count name@2 joined@2 deadline@2",
        released={"kind": ("rout", "reach", "hold", "slay", "protect", "survive")},
    ),
    Record(
        "Trigger", triggers.Trigger, "number id name when actions tests@2 who@2 repeat@2 squares@2 picture@2", since=2
    ),
    Record("When", triggers.When, "kind name@2 round@2", since=2),
    Record("TriggerTest", triggers.TriggerTest, "kind name negated@2", since=2),
    Record(
        "Action", triggers.Action, "verb who@2 name@2 number@2 text@2 square@2 orders@2 feature@2 objectives@2", since=2
    ),
    Record("DueTrigger", triggers.DueTrigger, "trigger setter@2 chained@2", since=2),
    Record("Firing", triggers.Firing, "actions setter@2 trigger@2", since=2),
    Record("NamedDoor", triggers.NamedDoor, "id places mapped", since=2),
    Record("PatrolPath", orders.PatrolPath, "id squares", since=2),
    Record("Orders", orders.Orders, "kind subject=target@2 corner@2", since=2),
    # Figures
    Record(
        "Figure",
        figure.Figure,
        "id name side cs ep max_ep wp max_wp square facing profile character_class rank pronoun movement",
        "holding carries armour shield traits spells horse",
        computed("alert", bool, lambda one: one.alert, True),
        "arrives hidden",
        computed("vigour", int, lambda one: one.vigour, 0),
        computed("aim", StoredAim | None, lambda one: one.aim and StoredAim.of(one.aim), None),
        computed("boons", tuple[StoredGrant, ...], lambda one: forms.stored_grants(one.grants), ()),
        "effort body_plan@2 portrait@2",
        StoredField("conditions", "others", tuple[condition.Condition, ...], forms.other_conditions, (), since=2),
        "nerve@2 powers@2 weaponskill@2 group@2 captive@2 orders@2",
        build=forms.stored_figure,
        names=stored_rules.ids_in,
    ),
    Record("Piece", figure.ArmourPiece, "id rating"),
    Record("Effort", figure.Effort, "spent diagonals ran handled halted acted evading stepped_away"),
    Record("Aim", StoredAim, "target round"),
    Record("Boon", StoredGrant, "value reason on"),
    Record(
        "Condition", condition.Condition, "id name attack defence movement no_act last_round used_up_by target", since=2
    ),
    # The rule tables
    Record(
        "Ruleset",
        ruleset.Ruleset,
        "numbers terrain covers",
        _table("weapons", ruleset.Weapon),
        "armour classes",
        _table("traits", ruleset.Trait),
        "spells profiles aliases",
        _table("modifiers", ruleset.PackModifier, since=2),
        _table("conditions", condition.ConditionKind, since=2),
        _table("pack_items", ruleset.PackItem, since=2),
        _table("profile_powers", tuple[str, ...], since=2),
        _table("class_powers", tuple[str, ...], since=2),
        build=stored_rules.stored_ruleset,
    ),
    Record(
        "Numbers",
        ruleset.Numbers,
        "shield outnumbering outnumbering_most range_penalties run horse mount body pick_up draw alert_feet",
        "laumspur repair stand@2 telling@2 nerve@2 unaware_defence@2 shout_feet@2",
    ),
    Record(
        "TerrainRules",
        ruleset.TerrainRules,
        "table obstacle window low_wall door table_cover obstacle_cover window_cover low_wall_cover",
    ),
    Record("Weapon", ruleset.Weapon, "id name damage style size melee missile ranges"),
    Record("Armour", ruleset.Armour, "id name rating covers"),
    Record("CharacterClass", ruleset.CharacterClass, "id name movement trait"),
    Record(
        "Trait",
        ruleset.Trait,
        "id name movement when note@2 locks@2 nerve@2 regain@2 unseen_feet@2 watchful@2",
        "mends@2 one_weapon@2 temper@2",
    ),
    Record("PackItem", ruleset.PackItem, "id name note heals gives", since=2),
    Record("ConditionKind", condition.ConditionKind, "id name attack defence movement no_act rounds", since=2),
    Record("Spell", ruleset.Spell, "id name wp effect amount"),
    Record("PackModifier", ruleset.PackModifier, "id name attack defence damage when inflicts least_damage", since=2),
    Record("Fact", ruleset.Fact, "test of id negated", since=2),
    # What events hold
    Record("Route", route.Route, "steps then_opens then_closes@2"),
    Record("Step", route.Step, "to cost tolls doors"),
    Record("Toll", route.Toll, "kind squares"),
    Record(
        "Strike",
        strike.Strike,
        "attacker target weapon use damage=weapon_damage attacker_cs target_cs target_ep attack_modifiers",
        "defence_modifiers armour hidden=covered screens=covers feet band futile damage_modifiers@2",
        "telling_damage@2 inflictions@2 trap@2",
    ),
    Record(
        "Modifier",
        strike.Modifier,
        "source value reason",
        released={"source": ("range", "outnumbering", "shield", "gm")},
    ),
    Record("Screen", strike.Cover, "name hides place"),
    Record("Blow", strike.Blow, "aim location defence_roll attack_cs defence_cs ratio force absorbed damage telling@2"),
    Record("Infliction", strike.Infliction, "kind least_damage reason aimed_within held", since=2),
    Record("Duel", state.Duel, "first second round"),
    Record("HeldMove", state.PausedMove, "figure route"),
    Record("HeldSpell", state.PausedSpell, "figure spell target strike aim words"),
    Record("Check", state.Check, "figure purpose needed place is_act", since=2),
)

RECORD_OF: dict[type, Record] = {record.kind: record for record in (*COMMAND_RECORDS, *EVENT_RECORDS, *_VALUE_RECORDS)}
