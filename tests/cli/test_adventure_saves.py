import json

import pytest

from tactics.adventure.run import AdventureRun
from tactics.files.adventures.loading import load_adventure
from tactics.files.adventures.saving import save_run
from tests.tales import write_tale

FORK = ":: Start\n@party company.toml\n[[Left]]\n[[Right]]\n:: Left\n[[Home]]\n:: Right\n@end lost\n:: Home\n@end won"


@pytest.fixture
def saved(tmp_path):
    run = AdventureRun.begin(load_adventure(write_tale(tmp_path, FORK)).adventure, seed=1)
    run.choose(1)
    save_run(run, tmp_path / "left.save")
    return tmp_path / "left.save"


def test_simulate_goes_on_from_the_saved_page(tactics, saved):
    _, out, _ = tactics("simulate", saved, "-n", 8, "--jobs", 1, "--json")
    assert json.loads(out)["endings"] == {"Home": 8}


def test_print_gives_the_partys_cards(tactics, saved, tmp_path):
    assert "1 page." in tactics("print", saved, "-o", tmp_path / "cards.pdf")[1]
