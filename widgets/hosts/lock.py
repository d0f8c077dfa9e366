"""A class's server has a thread of its own, and shares its games with the notebook's."""

from threading import RLock

ONE_AT_A_TIME = RLock()
"""Held by whichever thread is using a page, a session or a class."""
