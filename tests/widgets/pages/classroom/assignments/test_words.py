from tests.kernel.i18n.pseudo import PSEUDO
from tests.widgets.test_pseudo_language import _Words, untranslated


def test_every_word_on_the_pages_for_lessons_and_quizzes_is_translated(school):
    teacher, projector = school.teacher(PSEUDO), school.projector(language=PSEUDO)
    ana, words = school.pupil("Ana", language=PSEUDO), set()

    def click(page, *ids):
        for id_ in ids:
            page.click(id_)
            school.wait()
            for seen in (teacher, projector, ana):
                words.update(_Words(seen.html).found, [seen.frame["say"]])

    click(teacher, "class:assignments", "set game:creatures", "set kind:lessons", "set", "all set")
    click(teacher, "set kind:live")
    teacher.select("set length", "3")
    click(teacher, "set")
    for _ in range(3):
        click(ana, "answer 1")
        click(teacher, "reveal", "go on")
    click(teacher, "end", "delete 2", "all set")
    assert untranslated(words, school.classroom.code, "http") == []
