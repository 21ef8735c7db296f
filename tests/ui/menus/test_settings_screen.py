from tactics.files.user.settings import load_settings


def test_settings_are_stored_at_once_and_can_be_restored(menus):
    for name in ("Settings", "Fast", "Blood and gore", "Recruit", "Display more"):
        menus.click(name)
    stored = load_settings()[0]
    assert (stored.speed, stored.gore, stored.level, stored.audience_display) == ("fast", False, "recruit", 2)
    menus.click("Restore defaults")
    menus.press("return")
    assert load_settings()[0].speed == "normal"
