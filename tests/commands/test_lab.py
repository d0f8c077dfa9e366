"""`huntkit lab` keeps the user's work, and serves the start page to that user alone."""

import json
import os
import re
from pathlib import Path
from urllib.error import HTTPError

import pytest
from websockets.sync.client import connect

import huntkit as hk
from huntkit._commands import main
from huntkit._commands.lab import COURSE, RECORD, copy_course, lab_flags
from tests.browser.servers import PATIENCE, Server
from tests.commands.opening import opened_address, stand_in_browser


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course/tour.ipynb").write_text("first")
    return tmp_path / "course"


@pytest.fixture
def copy(course, tmp_path):
    assert copy_course(course, tmp_path / "my/notebooks") == []
    return tmp_path / "my/notebooks/tour.ipynb"


def test_an_unchanged_copy_follows_every_update(course, copy):
    for version in ("second", "third"):
        (course / copy.name).write_text(version)
        assert copy_course(course, copy.parent) == []
        assert copy.read_text() == version


def test_a_changed_copy_is_kept_and_named_once_it_misses_an_update(course, copy):
    copy.write_text("mine")
    assert copy_course(course, copy.parent) == []
    (course / copy.name).write_text("second")
    for _ in range(2):
        assert copy_course(course, copy.parent) == [copy.name]
        assert copy.read_text() == "mine"


def test_a_deleted_copy_comes_back(course, copy):
    copy.unlink()
    copy_course(course, copy.parent)
    assert copy.read_text() == "first"


def test_the_users_own_notebook_is_kept_when_the_course_gains_one_of_its_name(course, copy):
    mine = copy.with_name("odds.ipynb")
    mine.write_text("mine")
    (course / mine.name).write_text("the kit's")
    assert copy_course(course, copy.parent) == [mine.name]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("record", [b"", b"[]", b"\xff", b'{"tour.ipynb": null}'])
def test_a_damaged_record_loses_no_work(course, copy, record):
    copy.write_text("mine")
    copy.with_name(RECORD).write_bytes(record)
    assert copy_course(course, copy.parent) == [copy.name]
    assert copy.read_text() == "mine"


def test_a_file_in_place_of_the_folder_is_named_with_the_mend(copy, capsys):
    assert main(["lab", "--folder", str(copy)]) == 2
    assert "Choose another with --folder" in capsys.readouterr().err
    assert copy.read_text() == "first"


@pytest.mark.parametrize("flags", [["--ip=::1"], ["--ip", "::1"], ["--ServerApp.ip=::1"]])
def test_the_users_flag_replaces_ours(flags):
    assert "--ip=127.0.0.1" in lab_flags(Path(), [])
    together = lab_flags(Path(), flags)
    assert "--ip=127.0.0.1" not in together
    assert together[-len(flags) :] == flags


def test_a_language_opens_its_own_start_page_and_reaches_the_kernels(tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", launched.extend)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    assert main(["lab", "--folder", str(tmp_path), "--language", "de"]) == 0
    assert "--LabApp.default_url=/lab/tree/start.de.ipynb" in launched
    assert (tmp_path / "start.de.ipynb").exists()
    assert hk.table().screen.language.code == "de"
    assert hk.table(language="en").screen.language.code == "en"


def test_it_opens_the_start_page_on_loopback_behind_a_token(tmp_path):
    with Server.huntkit(tmp_path, "lab", env=stand_in_browser(tmp_path)) as lab:
        assert opened_address(tmp_path) == f"{lab.url}/lab/tree/start.ipynb?token={lab.token}"
        (about,) = tmp_path.glob("runtime/jpserver-*.json")
        assert json.loads(about.read_text())["hostname"] == "127.0.0.1"
        served = {entry["name"] for entry in json.loads(lab.fetch("/api/contents"))["content"]}
        assert served == {path.name for path in COURSE.glob("*.ipynb")}
        with pytest.raises(HTTPError, match="403"):
            lab.fetch("/api/contents", token=False)
    assert (tmp_path / "huntkit-notebooks" / RECORD).exists()


@pytest.mark.skipif(os.name == "nt", reason="The test types into a POSIX shell.")
def test_its_terminal_finds_the_command_though_no_environment_is_active(tmp_path):
    bare = {"PATH": os.defpath, "HOME": str(tmp_path)}
    with Server.huntkit(tmp_path, "lab", "--no-browser", env=bare) as lab:
        name = json.loads(lab.fetch("/api/terminals", data=b"{}"))["name"]
        address = f"ws{lab.url.removeprefix('http')}/terminals/websocket/{name}?token={lab.token}"
        with connect(address, proxy=None) as terminal:
            terminal.send(json.dumps(["stdin", "huntkit --help; echo status $?\r"]))
            printed = ""
            while not re.search(r"status \d", printed):
                printed += str(json.loads(terminal.recv(PATIENCE))[1])
    assert "usage: huntkit" in printed
