"""Lessons, the coach, quizzes and rule look-up."""
