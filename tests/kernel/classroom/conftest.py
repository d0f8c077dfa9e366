from tests.widgets.pages.classroom.conftest import school  # noqa: F401
