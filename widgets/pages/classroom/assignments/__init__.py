"""Lessons and quizzes on the pages of a class: the teacher's, the phones and the projector."""
