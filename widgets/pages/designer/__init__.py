"""The designer: cards, characters, sets and house rules, made by clicks."""
