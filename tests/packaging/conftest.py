"""A clean copy of the project, and the wheel that is built from it."""

import shutil
import sys

import pytest

from tests.programs import ROOT, output_of

FILES = ("LICENSE", "README.md", "pyproject.toml")
FOLDERS = ("binder", "kernel", "notebooks", "src", "widgets")


def copy_project(copy):
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, copy / name, symlinks=True, ignore=litter)
    for name in FILES:
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "project")


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, so that it shows the gaps of both."""
    copy = copy_project(tmp_path_factory.mktemp("wheel"))
    output_of(sys.executable, "-m", "build", "--no-isolation", cwd=copy)
    (built,) = copy.glob("dist/*.whl")
    return built
