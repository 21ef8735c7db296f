from tactics.model import events as e
from tactics.model.commands import Wake
from tactics.model.scenario import Options
from tactics.rules.combat.strikes import melee_strike
from tactics.rules.visibility.awareness import watched_squares
from tactics.ui.board.overlays import compute_overlay
from tests.arena import arena, foe, hero
from tests.rules.scripting import figure, only, play, refused

STEALTH = Options(stealth=True)
ASLEEP = foe(alert=False, facing="east")


def camp(options=STEALTH, ep=40):
    """H is 60 feet from G, and I 65."""
    return arena("F G" + " ." * 11 + " H I", options=options, F=hero(), G=ASLEEP | {"ep": ep}, H=ASLEEP, I=ASLEEP)


def test_the_unaware_defend_at_minus_four_only_under_the_option():
    for options, defence in ((STEALTH, 11), (Options(), 15)):
        battle = camp(options)
        assert melee_strike(battle.state, figure(battle), figure(battle, "G")).defence == defence


def test_one_who_is_alerted_shouts_in_its_next_movement_turn_and_the_alarm_is_passed_on():
    battle = camp()
    play(battle, "skip 1 combat; dice 5 5; F attack G chest; skip 2 movement")
    assert not figure(battle, "H").alert
    play(battle, "F done")
    assert (figure(battle, "H").alert, figure(battle, "I").alert) == (True, False)
    events = play(battle, "skip 4 movement")
    assert [shout.figure for shout in only(events, e.Shouted)] == ["H", "I"]


def test_a_quick_kill_is_a_quiet_one():
    battle = camp(ep=5)
    assert not only(play(battle, "skip 1 combat; dice 5 5; F attack G chest; skip 3 movement"), e.Alerted)


def test_an_ally_in_contact_can_be_woken_only_under_the_option():
    figures = {"F": hero(), "S": hero(alert=False), "G": foe()}
    battle = arena("F S" + " ." * 20 + " G", options=STEALTH, **figures)
    play(battle, "skip 1 action")
    assert Wake("F", "S") in battle.legal_commands()
    play(battle, "F wake S")
    assert figure(battle, "S").alert
    assert "needs the option stealth" in refused(arena("F S" + " ." * 20 + " G", **figures), "F wake S")


def test_the_overlay_shows_exactly_where_a_sentry_would_notice():
    picture = "F . . . . . . . . . . . . . . . . . .\n. . . . G . . # . . . . . . . . . . ."
    battle = arena(picture, options=STEALTH, F=hero(), G=ASLEEP)
    state, sentry = battle.state, figure(battle, "G")
    (shown,) = compute_overlay("sentries", state, figure(battle), None, (0, 0)).solid
    assert compute_overlay("sight", state, sentry, None, (0, 0)).solid == [shown]
    for x in range(1, 13):
        start = battle.cursor
        play(battle, f'gm put {{"figure": "F", "square": [{x}, 0]}}')
        assert figure(battle, "G").alert == ((x, 0) in shown)
        battle.go_to(start)
    assert (3, 0) not in shown and (10, 0) not in watched_squares(state, sentry, hero_with("camouflage"))


def hero_with(traits):
    return figure(arena("F", F=hero(traits=traits)))
