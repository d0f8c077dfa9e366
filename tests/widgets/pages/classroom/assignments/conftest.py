import pytest

from huntkit.widgets.pages.classroom.assignments import form


@pytest.fixture
def school(school, monkeypatch):
    """Its quizzes ask the same questions in every run."""
    monkeypatch.setattr(form, "fresh_seed", lambda: 7)
    return school
