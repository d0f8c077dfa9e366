"""Saving loses nothing."""

import errno
import os
import stat

import pytest

import huntkit as hk
from huntkit.kernel.files.disk import read_bytes, write_text


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("old")
    return path


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_whole(old, step, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, full)
    with pytest.raises(hk.HuntkitError, match=r"ours\.toml: cannot be written: No space left"):
        hk.new_game("night").save(old)
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_saving_keeps_permissions_and_links(old):
    old.chmod(0o640)
    link = old.with_name("link.toml")
    link.symlink_to(old)
    write_text(link, "new")
    assert link.is_symlink()
    assert old.read_text() == "new"
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


def test_what_is_not_a_plain_file_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(hk.HuntkitError, match="a folder or a device"):
        write_text(pipe, "new")
    assert pipe.is_fifo()


@pytest.mark.parametrize("path", [None, 3, "", ".", "a\0b", "no/such/folder.toml", "x" * 5000])
def test_a_bad_path_is_refused(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(hk.HuntkitError):
        read_bytes(path)
    with pytest.raises(hk.HuntkitError):
        write_text(path, "new")
