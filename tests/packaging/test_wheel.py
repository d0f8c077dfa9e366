"""The wheel holds the whole kit, and the pins hold all that it needs."""

import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.programs import PROJECT, ROOT

PLACES = {
    "src/huntkit": "huntkit",
    "kernel": "huntkit/kernel",
    "notebooks": "huntkit/notebooks",
    "widgets": "huntkit/widgets",
}
BINDER, TOOLS = "binder/requirements.txt", ".ci/constraints.txt"


def pins(name):
    return dict(line.split("==") for line in (ROOT / name).read_text().splitlines())


def test_the_wheel_holds_every_source_and_data_file_and_no_other(wheel, project):
    sources = {
        f"{place}/{path.relative_to(project / folder).as_posix()}"
        for folder, place in PLACES.items()
        for path in (project / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    # Where there are no symbolic links, git checks those of src/huntkit out as files.
    assert shipped == sources - set(PLACES.values())


@pytest.mark.parametrize(
    ("name", "extras"), [(BINDER, ["binder"]), (TOOLS, ["dask", "lint", "test"])]
)
def test_every_dependency_is_pinned_within_its_range(name, extras):
    pinned = pins(name)
    more = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    for need in map(Requirement, PROJECT["dependencies"] + more):
        if need.name != PROJECT["name"]:
            version = pinned.get(canonicalize_name(need.name))
            assert version, f"{need} is not pinned: run scripts/refresh_pins.py"
            assert version in need.specifier


def test_binder_runs_the_versions_that_are_tested():
    assert pins(BINDER).items() <= pins(TOOLS).items()
