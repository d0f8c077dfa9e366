"""`huntkit host`, as a process that is killed and started again."""

import os

import pytest

import huntkit as hk
from huntkit._commands import main
from tests.widgets.hosts.server.remote import phone, pupil, teacher
from tests.widgets.hosts.server.running import HostProcess


def test_after_a_kill_every_phone_goes_on_from_the_last_move_that_was_shown(tmp_path, capsys):
    with hk.host(tmp_path, port=0) as preparing:
        code = preparing.open_room("creatures", 3, seed=1, bots=["Cy"]).code
    with HostProcess(tmp_path) as host:
        mia, tom = pupil(host, "Mia", code, 0), pupil(host, "Tom", code, 1)
        assert main(["host", "--no-browser", "--folder", str(tmp_path)]) == 2
        assert "another host is using this folder" in capsys.readouterr().err
        mia.widget.catch_up()
        mia.click("Hunt in the Sea")
        url, key = host.url, host.teacher_url.partition("#")[2]
        host.kill()

        host.start()
        assert host.url == url
        mia, tom = phone(host, token=mia.token), phone(host, code, token=tom.token)
        assert "Waiting for Tom" in mia.text
        tom.click("Hunt in the Air")
        while "Round 2" not in mia.text:
            mia.widget.wait_for("frame")
        assert "2 here" in teacher(host).text
    assert "Only this computer can reach" in host.printed
    assert key not in host.printed
    assert "Traceback" not in host.printed
    with hk.host(tmp_path, port=0) as afterwards:
        assert afterwards.rooms[code].game.moves[:2] == ["Mia: hunt sea", "Tom: hunt air"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions.")
def test_the_folders_files_are_private(tmp_path):
    with hk.host(tmp_path, port=0):
        assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
