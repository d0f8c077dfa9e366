"""What a teacher and a pupil do on the pages for lessons and quizzes."""

from pathlib import Path

from huntkit.kernel.classroom.assignments import answers

SAMPLES = Path(__file__).parents[4] / "samples"


def tab(school):
    teacher = school.teacher()
    teacher.click("Lessons and quizzes")
    return teacher


def set_file(school, kind, name="quiz-1.toml", content=None):
    teacher = tab(school)
    teacher.upload("set file", name, content or (SAMPLES / name).read_bytes())
    teacher.click(f"set kind:{kind}")
    teacher.click("set")
    return teacher


def take_up(phone, title):
    phone.click(next(key for key in phone.keys() if title in key))


def rows(school, *columns):
    results = answers.results(school.classroom.store)
    return [tuple(getattr(result, column) for column in columns) for result in results]


def who_did_what(teacher):
    """By pupil, the score and what each mark says."""
    table = {}
    for element in teacher.elements():
        if element.get("scope") == "row":
            row = table[element["text"]] = []
        elif table and element["tag"] == "td" and not row:
            row.append(element["text"])
        elif table and element["parent"] and element["parent"]["tag"] == "td":
            row.append(element["aria-label"])
    return table
