"""Lessons and quizzes that a teacher sets a class, and the answers to them."""
