import pytest

from tests.widgets.pages.classroom.school import School


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path / "class")
    yield school
    school.close()
