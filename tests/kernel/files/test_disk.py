"""Saving loses nothing."""

import errno
import os
import stat
import struct
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import huntkit as hk
from huntkit.kernel.files import replacing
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


def access_list(reader):
    """As Linux stores it: the owner, one more reader, the group, the mask and everyone else."""
    nobody = 2**32 - 1
    entries = [(1, 6, nobody), (2, 4, reader), (4, 0, nobody), (16, 4, nobody), (32, 0, nobody)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)


def access(path):
    found = path.stat()
    lists = {name: os.getxattr(path, name) for name in os.listxattr(path)}
    return found.st_uid, found.st_gid, found.st_mode, lists


@pytest.mark.skipif(sys.platform != "linux", reason="it sets Linux's access lists")
@pytest.mark.parametrize("has_its_own_list", [True, False])
def test_saving_keeps_the_owner_the_group_and_the_access_list(old, has_its_own_list):
    if os.geteuid() == 0:
        os.chown(old, 1234, 5678)
    try:
        os.setxattr(old.parent, "system.posix_acl_default", access_list(99))
    except OSError:
        pytest.skip("this file system has no access lists")
    if has_its_own_list:
        os.setxattr(old, "system.posix_acl_access", access_list(4321))
    before, inode = access(old), old.stat().st_ino
    write_text(old, "new")
    assert (old.read_text(), access(old)) == ("new", before)
    assert old.stat().st_ino != inode


@pytest.fixture(params=["win32", "darwin", "another user's file"])
def _access_cannot_be_copied(request, monkeypatch):
    if request.param in ("win32", "darwin"):
        monkeypatch.setattr(replacing, "sys", SimpleNamespace(platform=request.param))
    else:
        monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))


@pytest.mark.usefixtures("_access_cannot_be_copied")
def test_a_file_whose_access_cannot_be_copied_stays_the_same_file(old, monkeypatch):
    inode = old.stat().st_ino
    write_text(old, "n")
    assert (old.read_text(), old.stat().st_ino) == ("n", inode)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, OSError(errno.ENOSPC, ""), None]))
    with pytest.raises(hk.HuntkitError, match="No space left"):
        write_text(old, "longer")
    assert old.read_text() == "n"
    assert list(old.parent.iterdir()) == [old]


def test_a_new_file_gets_the_usual_permissions(old):
    write_text(new := old.with_name("new.toml"), "new")
    assert new.stat().st_mode == old.stat().st_mode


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
