import pytest

from tactics.files.disk import write_atomically
from tactics.files.user import home
from tactics.files.user.settings import Settings, load_settings, save_settings, settings_path


def test_the_first_run_has_defaults_and_writes_nothing():
    assert load_settings() == (Settings(), None) and not home.folder().exists()


def test_settings_come_back():
    settings = Settings(speed="fast", pixels_per_inch=48.5, window_size=(800, 600), gore=False)
    assert save_settings(settings) is None and load_settings() == (settings, None)


def test_they_may_be_typed_as_people_type():
    write_atomically(settings_path(), '\ufeff"UI Scale" = "1.1"\r\nSpeed = " Fast"\r\nmuted = "yes"\r\n')
    assert load_settings() == (Settings(ui_scale=1.1, speed="fast", muted=True), None)


@pytest.mark.parametrize("bad", ["ui_scale = 9", "ui_scale = nan", "level = 'god'", "sped = 1", "window_size = [1]"])
def test_one_bad_setting_falls_back_alone_and_the_file_is_kept(bad):
    write_atomically(settings_path(), f"gore = false\n{bad}\n")
    settings, complaint = load_settings()
    assert settings == Settings(gore=False) and bad.split()[0] in complaint
    assert bad in (home.folder() / "settings-damaged.toml").read_text(encoding="utf-8")
    assert load_settings() == (settings, None)


@pytest.mark.parametrize(("content", "words"), [(b"gore = ", "TOML"), (b"\xff\0", "UTF-8"), (b"format = 2", "newer")])
def test_an_unreadable_file_gives_defaults_and_is_kept(content, words):
    write_atomically(settings_path(), content)
    settings, complaint = load_settings()
    assert settings == Settings() and words in complaint
    assert (home.folder() / "settings-damaged.toml").read_bytes() == content


def test_a_folder_that_cannot_be_written_gives_a_message():
    home.folder().write_text("in the way")
    assert "cannot be written" in save_settings(Settings())
