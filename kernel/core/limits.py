"""The sizes past which input is refused. All lie well above real use."""

FILE_BYTES = 8 * 2**20
"""Of a file, and of all that a workbook unpacks to."""
NESTING = 20
KEYS = 40_000
"""Keys, tables and lists in a TOML file. The parser needs about a kilobyte for each table."""
MOVES = 200_000
NAME_LENGTH = 60
LINE_LENGTH = 600
ROUNDS = 10_000
SEED = 2**63 - 1

QUESTIONS = 500
"""In a quiz that has an end."""
TEXT_LENGTH = 2_000
"""Of a question, an answer or an explanation."""

SHEET_ROWS = 10_000
SHEET_COLUMNS = 100
CREATURES = 2_000
"""Creature cards in an edition, counting every copy."""
COPIES = 100
POINTS = 999
"""What a creature can be worth, above or below zero."""
DAMAGE = 50
"""The highest limit that a character can have."""
AMOUNT = 99
"""The most that a card or an ability can do or heal."""
NEW_CARDS = 200
"""Kinds of card that an edition may add."""
NEW_CHARACTERS = 100
