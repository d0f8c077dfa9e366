"""Kinds of decision and event that go by the name of the built-in card or character that has them.

Any definition with the same effect makes the same kind. The event's `rule` says which one did.
"""

TWO_ROLLS = "compass"
GIVE_AWAY = "banana"
ROB = "bob"
BLAST = "dynamite"
SWITCH_NEIGHBOUR = "agnes"
