import json
import sys

import pytest

from tactics.errors import InputError
from tactics.files.kit import PROJECT, STARTER, project_file, update_kit, write_kit
from tactics.files.maps import load_map
from tactics.files.tilesets import copies


def types(project):
    return {custom["name"]: custom for custom in project["propertyTypes"]}


def test_an_old_project_gains_what_is_new_and_keeps_what_is_the_authors(tmp_path, monkeypatch):
    write_kit(tmp_path)
    project = json.loads((tmp_path / PROJECT).read_bytes())
    old = types(project)
    project["propertyTypes"].remove(old["horse"])
    project["propertyTypes"].append({"id": 900, "name": "npc", "type": "class", "members": []})
    old["figure"]["members"] = [{"name": "cs", "type": "int", "value": 0}, {"name": "mood", "value": "sour"}]
    old["Side"]["values"] = ["pirates", "heroes"]
    old["zone"]["members"] = [{"name": "music", "type": "string", "value": ""}]
    project["commands"][0]["command"] = str(tmp_path / "gone" / "python")
    (tmp_path / PROJECT).unlink()
    (mine := tmp_path / "mine.tiled-project").write_text(json.dumps(project), encoding="utf-8")
    giak, drakkar = (tmp_path / f"templates/creatures/{name}.tx" for name in ("giak", "drakkar"))
    current = giak.read_bytes()
    giak.write_bytes(current + b"<!-- released -->")
    drakkar.write_bytes(edited := drakkar.read_bytes() + b"<!-- edited -->")
    released = {f"{copies.digest('giak.tx', giak.read_bytes())} templates/creatures/giak.tx"}
    monkeypatch.setattr(copies, "_released", lambda: released)
    (tmp_path / "pack.toml").write_text("[profiles.ogre]\ncs = 9\nep = 9", encoding="utf-8")
    before = load_map(tmp_path / STARTER).scenario

    added, done = update_kit(tmp_path)

    assert added == [tmp_path / "templates/creatures/ogre.tx"]
    assert done.left_alone == ["the type zone", "templates/creatures/drakkar.tx"]
    assert (giak.read_bytes(), drakkar.read_bytes()) == (current, edited)
    now = types(project := json.loads(mine.read_bytes()))
    assert (now["npc"]["id"], now["zone"], now["horse"]["id"]) == (900, old["zone"], 901)
    assert now["figure"]["members"][:2] == old["figure"]["members"]
    assert "portrait" in {member["name"] for member in now["figure"]["members"]}
    assert now["Side"]["values"][:2] == ["pirates", "heroes"] and "ogre" in now["Profile"]["values"]
    assert project["commands"][0]["command"] == sys.executable
    assert load_map(tmp_path / STARTER).scenario == before
    added, done = update_kit(tmp_path)
    assert not added and not done.contents


@pytest.mark.parametrize("text", [None, "{", '{"commands": 3}'])
def test_a_missing_or_damaged_project_is_named_and_nothing_is_written(tmp_path, text):
    if text:
        (tmp_path / PROJECT).write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match="damaged" if text else "no Tiled project"):
        update_kit(tmp_path)
    assert len(list(tmp_path.iterdir())) == bool(text)


def test_commands_follow_a_project_between_python_and_the_standalone_program(tmp_path, monkeypatch):
    def commands():
        return [(each["command"], each["arguments"]) for each in json.loads(project.read_bytes())["commands"]]

    project, program = tmp_path / PROJECT, tmp_path / "Four Quarters" / "tactics.exe"
    on_the_path = [("tactics", "play --watch %mapfile"), ("tactics", "check %mapfile")]
    with monkeypatch.context() as standalone:
        standalone.setattr(project_file, "STANDALONE_COMMAND", program)
        write_kit(tmp_path)
    by_program = commands()
    assert by_program == [(str(program), arguments) for _, arguments in on_the_path] + on_the_path
    update_kit(tmp_path)
    assert commands() == [(sys.executable, f"-P -m tactics {arguments}") for _, arguments in on_the_path] + on_the_path
    monkeypatch.setattr(project_file, "STANDALONE_COMMAND", program)
    monkeypatch.setattr("shutil.which", lambda _: None)
    update_kit(tmp_path)
    assert commands() == by_program
