import re
from dataclasses import replace

import pytest

from tactics.model.overrides import EditFigure
from tactics.model.state import Quarter
from tests.arena import skip
from tests.ui.gm.helpers import audience_text, field, open_gm_screen

MELEE = ". F G . .\n. . . . ."
ODD = {"profile": "giak", "cs": 47, "ep": 83}


def seen_all_along(driver, screen, seconds):
    texts = set()
    for _ in range(round(seconds * 5)):
        driver.wait(0.2, 0.2)
        texts.update(screen.presenter.renderer.frame.texts)
    return " | ".join(texts)


@pytest.mark.parametrize("withheld", [True, False])
def test_scores_and_names_are_withheld_from_cards_strikes_and_steps(driver, withheld):
    settings, battle = driver.app.settings, field(MELEE, G=ODD, F={"profile": "bright_fox", "cs": 46, "ep": 60})
    battle.give(EditFigure(replace(battle.state.figures["G"], name="Gnasher")))
    settings.withhold_cs = settings.withhold_ep = settings.withhold_names = withheld
    screen = open_gm_screen(driver, battle, "fast")
    shown = audience_text(screen)
    driver.press("space", "space")
    for _ in "GF":
        driver.press("5", "return")
        shown += seen_all_along(driver, screen, 1.8)
        for _ in range(10):
            driver.press("page up")
            driver.wait()
            shown += audience_text(screen)
        driver.press("escape")
    left = battle.state.figures["G"].ep
    assert left < 83 and "46" in shown
    found = [bool(re.search(rf"\b{secret}\b", shown)) for secret in ("47", "83", left, "Gnasher", "Stranger")]
    assert found == [not withheld] * 4 + [withheld]
    assert (screen.presenter.audience.scene.view.state.figures["G"].max_ep == 0) == withheld


def test_like_figures_are_numbered_as_they_are_seen(driver):
    battle = field("F . . G . H . I", H={"profile": "giak"}, I={"profile": "giak"})
    for key, name in zip("GHI", ("Giak", "Giak 2", "Giak 3"), strict=True):
        battle.give(EditFigure(replace(battle.state.figures[key], name=name, hidden=key != "I")))
    screen = open_gm_screen(driver, battle)

    def known():
        return {key: figure.name for key, figure in screen.presenter.audience.scene.view.state.figures.items()}

    assert known()["I"] == "Giak" and not any(map(screen.presenter.badge_of, battle.state.figures.values()))
    screen.give(EditFigure(replace(battle.state.figures["G"], hidden=False)))
    driver.wait(0.2)
    assert (known()["I"], known()["G"]) == ("Giak", "Giak 2")
    assert [screen.presenter.badge_of(battle.state.figures[key]) for key in "IGH"] == ["1", "2", ""]
    assert [battle.state.figures[key].name for key in "IG"] == ["Giak", "Giak 2"]
    assert len({figure.name for figure in battle.state.figures.values()}) == 4
    driver.press("ctrl+z")
    driver.wait(0.2)
    assert battle.state.figures["G"].hidden and screen.controls.can_redo


def test_the_players_see_the_body_that_they_aim_at_and_not_the_last_strike(driver):
    battle = field(MELEE, G={"profile": "giak", "cs": 19, "ep": 40})
    skip(battle, Quarter.COMBAT)
    screen = open_gm_screen(driver, battle)
    assert "Where does" not in audience_text(screen)
    driver.press("return")
    driver.wait(2.5, 0.5)
    chart, text = screen.presenter.audience.aim_chart, audience_text(screen)
    assert chart.strike.target == "G" and "Head" in text and "Where does" in text and "Defence CS" not in text
    driver.press("2")
    driver.wait()
    assert screen.presenter.audience.aim_chart.aim == 2
    driver.press("return")
    driver.wait(0.2)
    assert "Defence CS" in audience_text(screen)
    driver.wait(6, 1)
    assert "Defence CS" not in audience_text(screen)
