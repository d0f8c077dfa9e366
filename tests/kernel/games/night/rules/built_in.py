"""The built-in cards and characters, as tests like to list them."""

from huntkit.kernel.games.night.rules.edition import BASE_CAST, EDITION

FACTION_OF = {id_: character.faction for id_, character in EDITION.characters.items()}
DECK_OF = {id_: card.deck for id_, card in EDITION.cards.items()}
EQUIPMENT = tuple(id_ for id_, card in EDITION.cards.items() if card.equipment)
ABILITIES = {id_: one.ability for id_, one in EDITION.characters.items() if one.ability.effects}
CASTS = {"all": tuple(FACTION_OF), "base": BASE_CAST}
