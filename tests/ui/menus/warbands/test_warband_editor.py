from tactics.files.user import home
from tactics.files.user.warbands import load_warband


def test_a_warband_is_built_kept_and_undone(menus, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    menus.press("w", "return")
    menus.type("Grey Company")
    menus.press("return")
    for name in ("Roll up a hero", "Kai Lord: moves 4", "weapon", "Axe · 5", "Shield", "Helmet 2", "Mend", "WP"):
        menus.click(name)
    menus.type("12")
    for name in ("Bestiary", "Giak", "Another", "Dismiss", "Dismiss"):
        menus.click(name)
    menus.press("ctrl+z", "escape")
    hero, giak = load_warband(home.warbands() / "Grey Company.toml").members
    assert (hero.cs, hero.ep, hero.wp, hero.holding, hero.shield) == (17, 27, 12, "axe", True)
    assert (hero.armour[0].id, hero.spells, giak.name) == ("helmet", ("mend",), "Giak")
    assert "2 figures" in menus.text
