"""No output destroys other work."""

import io
import subprocess
import sys

import pytest

from tactics.paths import ASSETS, MAPS


@pytest.fixture
def project(tmp_path, tactics, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ford.tmx").write_text(
        (MAPS / "champion.tmx").read_text(encoding="utf-8").replace("../assets", ASSETS.as_posix()), encoding="utf-8"
    )
    (tmp_path / "x.battle").write_text("map ford.tmx\nsay Hello\n")
    (tmp_path / "from_save.battle").write_text("map x.save\n")
    (tmp_path / "bad.battle").write_text("map ford.tmx\nnobody move 1,1\n")
    (tmp_path / "notes.txt").write_text("Buy milk")
    for name in ("map.png", "map.pdf", "map.save"):
        (tmp_path / name).write_text("<map/>")
    assert tactics("run", "x.battle", "--save", "x.save")[0] == 0
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "run x.battle --save ford.tmx",
        "run x.battle --save notes.txt",
        "run x.battle --save map.save",
        "run from_save.battle --save x.save",
        "show x.save --script ford.tmx",
        "show x.save --script x.save",
        "simulate bridge -n 100000 --csv x.save",
        "simulate bridge -n 100000 --report x.battle",
        "simulate bridge -n 100000 --save ford.tmx",
        "simulate ford.tmx -n 100000 --csv pack.toml",
        "render bridge -o map.png",
        "print bridge -o map.pdf",
    ],
)
def test_an_input_or_a_file_of_another_kind_is_left_alone(project, tactics, line):
    before = contents(project)
    status, _, error = tactics(*line.split())
    assert (status, contents(project)) == (1, before) and "would be lost" in error


def test_a_refused_script_leaves_the_old_save(project, tactics):
    before = contents(project)
    status, _, error = tactics("run", "bad.battle", "--save", "x.save")
    assert (status, contents(project)) == (1, before) and "x.save is left as it was" in error


def test_an_output_that_cannot_be_written_is_refused_before_the_work(project, tactics):
    status, _, error = tactics("simulate", "bridge", "-n", 100_000, "--csv", "notes.txt/p.csv")
    assert status == 1 and "cannot be written" in error


class ClosedPipe(io.StringIO):
    def write(self, text):
        raise SystemExit(1)


@pytest.mark.parametrize(
    "line", ["simulate ford.tmx -n 1 --jobs 1 --csv out", "run x.battle --save out", "show x.save --script out"]
)
def test_a_file_is_written_though_nothing_can_be_printed_and_can_be_written_again(project, tactics, monkeypatch, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", ClosedPipe())
        tactics(*line.split())
    assert (project / "out").stat().st_size
    assert tactics(*line.split())[0] == 0


def test_a_worker_ends_when_its_parent_has_gone():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as parent:
        prepare = f"from tactics.analysis.simulation.parallel import _prepare_worker as p; p({parent.pid})"
        command = [sys.executable, "-c", f"{prepare}; print(flush=True); input()"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
            worker.stdout.readline()
            assert worker.poll() is None
            parent.kill()
            assert worker.wait(30) == 1
