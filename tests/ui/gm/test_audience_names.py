import pytest

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.story.narration.narrator import Narrator
from tactics.ui.gm.audience.secrets import Secrets
from tactics.ui.gm.audience_names import RenamedBattle


@pytest.mark.parametrize("name", ["bridge", "champion", "mages"])
def test_no_withheld_name_is_in_the_story_that_the_audience_is_told(name):
    start = load_map(name).scenario
    battle = Battle(start, 3)
    shown = RenamedBattle(battle, Secrets("heroes", names=True))
    battle.set_players(dict.fromkeys(start.sides, "recruit"))
    battle.advance()
    shown.go_to(battle.cursor)
    story = " ".join(line.text for line in Narrator(shown, "heroes").lines()).lower()
    names = {figure.name.rstrip(" 0123456789").lower() for figure in start.figures if figure.side != "heroes"}
    assert "stranger b" in story and [name for name in names if name in story] == []
