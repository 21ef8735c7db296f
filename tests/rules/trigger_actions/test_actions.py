import pytest

from tactics.errors import Refused
from tactics.files.maps.known_names import KnownNames
from tactics.files.maps.triggers.action_parser import parse_action
from tactics.files.saves import load_battle, save_battle
from tactics.files.scripts.exporting import export_script
from tactics.files.scripts.runner import open_script
from tactics.model import events as e
from tactics.model.board import Terrain
from tactics.model.commands import Die
from tactics.model.orders import Orders
from tactics.model.overrides import Perform
from tactics.model.prompts import Roll, Turn
from tactics.model.triggers import Action
from tactics.story.narration.narrator import Narrator
from tests.arena import foe, hero
from tests.rules.scripting import only, play, refused
from tests.story_map import named, story, trigger

FIELD = """
F . . . . . . G
A . . . . . W X
"""
THINGS = named("door", "Gate", 3, 0, sealed=True), named("zone", "Ford", 4, 0, 1, 2), named("door", "Hatch", 3, 1)
FIGURES = {
    "F": hero(carries="laumspur", armour="chainmail"),
    "A": hero(cs=10, captive=True),
    "G": foe(alert=False),
    "W": foe(group="watch"),
    "X": foe(group="watch", cs=30),
}


def after(do, *more):
    battle = story(FIELD, *THINGS, trigger("start", do), *more, seed=1, **FIGURES)
    battle.advance()
    return battle


def one(battle, name):
    return battle.state.figures[name]


EFFECTS = {
    "set a; set b; clear a": lambda b: b.state.story.flags == {"b"},
    "arrive watch": lambda b: one(b, "w").fighting and b.awaited == Turn("x", "movement"),
    "put g 6,1; arrive watch": lambda b: one(b, "w").square in ((6, 0), (5, 1)),
    "open gate": lambda b: b.state.board.at((3, 0)).open,
    "open gate; close gate": lambda b: b.state.board.at((3, 0)).locked,
    "unlock gate": lambda b: b.state.board.at((3, 0)).shut and not b.state.board.at((3, 0)).locked,
    "open hatch; lock hatch": lambda b: b.state.board.at((3, 1)).lock == 5,
    "open hatch; put f 3,1; lock hatch": lambda b: b.state.board.at((3, 1)).open,
    "hurt f 7; heal f 3": lambda b: one(b, "f").ep == 22,
    "hurt f 2; heal heroes 30": lambda b: one(b, "f").ep == 26,
    "hurt g 99; heal g 5": lambda b: one(b, "g").ep == 0 and len(b.state.bodies) == 1,
    "inflict f lamed; inflict f prone; cure f prone": lambda b: [c.id for c in one(b, "f").conditions] == ["lamed"],
    "give f brass key; take f laumspur": lambda b: one(b, "f").carries == ("brass_key",),
    "give f shield; take f chainmail; take f sword": lambda b: (
        (f := one(b, "f")).shield and not (f.armour or f.holding)
    ),
    "alert raiders": lambda b: one(b, "g").alert,
    "join g heroes": lambda b: one(b, "g").side == "heroes" and b.winner is None,
    "order watch guard ford": lambda b: one(b, "x").orders == Orders("guard", "ford"),
    "put f 7,0": lambda b: one(b, "f").square in ((6, 0), (7, 1)),
    "put f 4,0; paint ford gap": lambda b: [b.state.board.at((4, y)).terrain for y in (0, 1)] == ["open", Terrain.GAP],
    "reveal ford": lambda b: b.state.revealed == {(4, 0), (4, 1)},
    "objective reach ford; raiders: survive 3": lambda b: [o.kind for o in b.state.objectives] == ["reach", "survive"],
    "win raiders": lambda b: b.winner == "raiders",
    "release a": lambda b: not one(b, "a").captive and "a" in b.state.order,
    "dismiss g": lambda b: one(b, "g").left and b.winner == "heroes",
    "strike f with spear at 30": lambda b: one(b, "f").ep < 26,
}


@pytest.mark.parametrize("do", EFFECTS)
def test_an_action_and_the_game_masters_ruling_do_the_same(do, tmp_path):
    battle, ruled = after(do), after("say Nothing yet.")
    assert EFFECTS[do](battle)
    for text in [do] if do.startswith("objective") else do.split(";"):
        ruled.do(Perform(parse_action(text, KnownNames(ruled.scenario))))
    assert (ruled.state.figures, ruled.state.board, ruled.winner) == (
        battle.state.figures,
        battle.state.board,
        battle.winner,
    )
    for each in (battle, ruled):
        save_battle(each, tmp_path / "a.save")
        assert load_battle(tmp_path / "a.save").state == each.state
        assert all(line.text for side in (None, "heroes") for line in Narrator(each, side).lines())


@pytest.mark.parametrize(
    "action",
    [
        Action("hurt", "nobody", number=1),
        Action("inflict", "f", "cursed"),
        Action("arrive", name="army"),
        Action("win", name="wolves"),
        Action("put", "f", square=(99, 0)),
        Action("order", "f", orders=Orders("guard", "moon")),
    ],
)
def test_a_ruling_that_names_nothing_is_refused(action):
    with pytest.raises(Refused):
        after("set a").do(Perform(action))


class TestATrap:
    def sprung(self, do="strike who with spear at 16; say Snap."):
        return story("F . . . . . G\nA . . . . . .", trigger("enter", do, (1, 0)), F=hero(), A=hero(cs=9), G=foe())

    def test_is_aimed_at_the_chest_and_rolled_like_any_blow(self):
        battle = self.sprung()
        (struck,) = only(play(battle, "dice 4 9; F move 3,0"), e.Struck)
        blow, spear = struck.blow, battle.state.ruleset.weapons["spear"].damage
        assert (blow.aim, blow.attack_cs, blow.defence_cs, blow.damage) == (5, 15, 13, spear + 2)
        assert battle.awaited == Turn("f", "movement")
        assert not one(battle, "f").effort.acted

    def test_waits_for_real_dice_and_can_be_saved_between_them(self, tmp_path):
        battle = self.sprung("strike heroes with spear at 16; say Snap.")
        battle.do(next(c for c in battle.legal_commands() if getattr(c, "to", ()) == ((1, 0),)))
        battle.do(Die(5))
        save_battle(battle, tmp_path / "a.save")
        battle = load_battle(tmp_path / "a.save")
        assert battle.awaited == Roll("f", "defence")
        battle.do(Die(5))
        assert (battle.awaited, only(battle.events, e.Spoke)) == (Roll("a", "attack"), [])
        battle.do(Die(5))
        assert only(battle.do(Die(5)), e.Spoke)

    def test_is_undone_with_the_step_and_exported(self, tmp_path):
        battle = self.sprung()
        play(battle, "dice 5 0")
        before = battle.state
        play(battle, "F move 3,0")
        assert export_script(battle, tmp_path / "a.battle") == []
        assert open_script(tmp_path / "a.battle").state == battle.state
        battle.undo()
        assert battle.state == before

    def test_at_the_start_takes_a_scripts_first_dice(self):
        battle = story("F . . G", trigger("start", "strike f with sword at 18"), F=hero(), G=foe())
        play(battle, "dice 5 5; F move 1,0")
        assert one(battle, "f").ep == 21


def test_triggers_fire_before_the_end_is_judged():
    battle = story("F G . W", trigger("falls g", "arrive watch"), F=hero(), G=foe(ep=1), W=foe(group="watch"))
    play(battle, "skip 1 combat; dice 5 5; F attack G chest")
    assert (battle.winner, one(battle, "w").fighting) == (None, True)


@pytest.mark.parametrize("harmless_blow", ["", "; strike f with dagger at 0"])
def test_an_endless_chain_is_stopped_and_named(harmless_blow):
    ping = trigger("flag a", f"clear a; set b{harmless_blow}", name="Ping", repeat=True)
    pong = trigger("flag b", "clear b; set a", name="Pong", repeat=True)
    battle = story("F . G", ping, pong, trigger("start", "set a"), seed=1, F=hero(cs=99), G=foe())
    battle.advance()
    assert len(only(battle.events, e.TriggerFired)) == 1000
    assert {"ping", "pong"} <= set(only(battle.events, e.ChainStopped)[0].triggers)
    assert battle.awaited == Turn("f", "movement")


def test_new_objectives_count_their_rounds_from_now_and_keep_no_rout():
    things = named("zone", "Road", 3, 0), trigger("round 3", "objective reach road within 2 rounds")
    battle = story("F . . . G", *things, map={"objective": "slay g; no rout"}, F=hero(), G=foe())
    play(battle, "skip 4 movement")
    assert ([o.kind for o in battle.state.objectives], battle.winner) == (["reach", "no_rout"], None)
    play(battle, "skip 5 movement")
    assert (battle.winner, battle.state.round) == ("raiders", 4)


class TestDoors:
    def cell(self, carries="", **door):
        return story("F . . . G", named("door", "Cell", 1, 0, **door), F=hero(carries=carries), G=foe(carries="idol"))

    @pytest.mark.parametrize("line", ["F open 1,0", "F move 2,0"])
    def test_a_key_opens_its_door(self, line):
        assert "bring the brass key" in refused(self.cell(key="Brass Key"), line)
        battle = self.cell("brass_key", key="Brass Key", lock=9)
        play(battle, line)
        assert battle.state.board.at((1, 0)).open

    @pytest.mark.parametrize("door", [{"key": "brass_key"}, {"sealed": True, "lock": 3}])
    def test_with_no_lock_or_a_seal_it_cannot_be_picked(self, door):
        assert "no lock to pick" in refused(self.cell(**door), "F pick_lock 1,0")

    def test_a_sealed_door_is_moved_by_no_hand(self):
        assert "sealed" in refused(self.cell("brass_key", key="brass_key", sealed=True), "F open 1,0")
        assert "sealed" in refused(self.cell(sealed=True, open=True), "F close 1,0")

    def test_the_fallen_drop_what_the_battle_may_hang_on(self):
        battle = self.cell()
        battle.do(Perform(Action("hurt", "g", number=99)))
        assert {item.id for item in battle.state.items} == {"sword", "idol"}
