from tactics.ui.destinations import ToPlay


def test_three_keys_start_the_first_scenario(menus, opened):
    menus.press("return", "1", "return")
    (destination,) = opened
    battle = destination.battle
    assert (type(destination), battle.scenario.title, battle.state.players) == (
        ToPlay,
        "The Bridge",
        {"heroes": "person", "raiders": "veteran"},
    )


def test_sides_and_seed_are_as_chosen_and_the_chances_are_shown(menus, opened):
    for name in ("Scenarios", "bridge", "Recruit", "Person#2", "seed"):
        menus.click(name)
    menus.press("ctrl+backspace")
    menus.type("4x2")
    menus.wait(0.9, step=0.3)
    assert "Heroes 75% · Raiders 22% · Draw 2%" in menus.text
    menus.click("To battle")
    assert (opened[0].battle.seed, opened[0].battle.state.players) == (42, {"heroes": "recruit", "raiders": "person"})


def test_the_rules_are_the_authors_until_a_preset_or_an_option_is_chosen(menus, opened):
    for name in ("Scenarios", "bridge", "Full rules", "Stealth", "To battle"):
        menus.click(name)
    assert opened[0].battle.state.options.added_rules == ("wounds", "morale", "powers")
