"""The first state: the deal for a new game, or a typed position with its checks."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_list, read_number
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.rulebook import Position, Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.dealing import check_initials, deal_characters
from huntkit.kernel.games.night.rules.goals import ends_the_game
from huntkit.kernel.games.night.rules.state import MOST_EXTRA_TURNS, PHASES, NightState, Player
from huntkit.kernel.games.night.rules.variant import Variant, variant_of
from huntkit.kernel.i18n import tr, tr_noop

TABLE_KEYS = ("board", "turn", "phase", "extra_turns", "discards")
_FLAGS = ("revealed", "alive", "ability_used", "silenced", "shield", "angel")
PLAYER_KEYS = ("character", "at", "damage", "equipment", *_FLAGS, "knows", "kills")

_ORACLE_PLAYERS = 6
_DEALS_TRIED = 500
_TOO_MANY = {
    "hunter": tr_noop(
        "players: {found} characters are hunters, but the deal for {players} is "
        "{hunters} hunters, {shadows} shadows and {neutrals} neutrals. Change a character."
    ),
    "shadow": tr_noop(
        "players: {found} characters are shadows, but the deal for {players} is "
        "{hunters} hunters, {shadows} shadows and {neutrals} neutrals. Change a character."
    ),
    "neutral": tr_noop(
        "players: {found} characters are neutrals, but the deal for {players} is "
        "{hunters} hunters, {shadows} shadows and {neutrals} neutrals. Change a character."
    ),
}


def deal(setup: Setup, rng: Random) -> NightState:
    characters = deal_characters(variant_of(setup), [None] * len(setup.players), rng)
    players = [_new_player(setup, seat, character) for seat, character in enumerate(characters)]
    state = NightState(setup, 1, shuffled(LOCATIONS, rng), players)
    if state.options.opening_oracle and len(players) == _ORACLE_PLAYERS:
        state.phase = "oracle"
    return state


def stage(
    setup: Setup, position: Position, words: Mapping[str, Vocabulary], rng: Random
) -> NightState:
    """Characters left open are dealt again until they fit the rest of the position."""
    named = [
        words["CHARACTER"].read(entry["character"], f"players.{name}.character")
        if "character" in entry
        else None
        for name, entry in zip(setup.players, position.players, strict=True)
    ]
    variant = variant_of(setup)
    _check_cast(variant, setup.players, named)
    for _ in range(_DEALS_TRIED if None in named else 0):
        try:
            return _stage(setup, position, words, deal_characters(variant, named, rng))
        except _Misfit:
            continue
    return _stage(setup, position, words, deal_characters(variant, named, rng))


def position(state: NightState) -> Position:
    """Every key of a position. Off the board is `at = ""`."""
    keys = {
        "board": [state.board[place : place + 2] for place in (0, 2, 4)],
        "turn": state.current.name,
        "phase": state.phase,
        "extra_turns": state.extra_turns,
        "discards": [card for cards in state.discards.values() for card in cards],
    }
    kept = [key for key in PLAYER_KEYS if key != "kills" or state.variant.counts_kills]
    players = [{k: getattr(p, k) for k in kept} | {"at": p.at or ""} for p in state.players]
    return Position(state.round, keys, players)


class _Misfit(SetupError):
    """A position that another deal of the open characters might allow."""


def _new_player(setup: Setup, seat: int, character: str) -> Player:
    definition = variant_of(setup).characters[character]
    return Player(seat, setup.players[seat], character, definition.faction, definition.limit)


def _check_cast(variant: Variant, players: Sequence[str], named: Sequence[str | None]) -> None:
    for name, character in zip(players, named, strict=True):
        where = f"players.{name}.character"
        if character and named.count(character) > 1:
            raise SetupError(
                tr(
                    "{where}: the box holds one {character!r}. Give it to one player.",
                    where=where,
                    character=character,
                )
            )
        if character and character not in variant.cast:
            raise SetupError(
                tr(
                    '{where}: {character!r} is not in the chosen cast. Use cast = "all".',
                    where=where,
                    character=character,
                )
            )
    counts = variant.deal
    for faction, count in zip(FACTIONS, counts, strict=True):
        found = sum(variant.faction_of[character] == faction for character in named if character)
        if found > count:
            raise SetupError(
                tr(
                    _TOO_MANY[faction],
                    found=found,
                    players=len(named),
                    hunters=counts[0],
                    shadows=counts[1],
                    neutrals=counts[2],
                )
            )
    check_initials(variant, named, "players")


def _stage(
    setup: Setup, position: Position, words: Mapping[str, Vocabulary], characters: Sequence[str]
) -> NightState:
    keys = position.table
    players = [_new_player(setup, seat, character) for seat, character in enumerate(characters)]
    state = NightState(setup, position.round, _read_board(keys, words["LOCATION"]), players)
    for player, entry in zip(players, position.players, strict=True):
        _stage_player(state, player, entry, words)
    for card in words["CARD"].read_all(keys.get("discards", ()), "discards"):
        _take_from_deck(state, card, "discards")
        state.discard(card)
    if met := [player.name for player in players if ends_the_game(state, player)]:
        raise _Misfit(
            tr(
                "players.{name}: their goal is already met, so the game would be over. "
                "Stage the position just before that.",
                name=met[0],
            )
        )
    _stage_turn(state, keys)
    return state


def _read_board(keys: Mapping[str, Any], locations: Vocabulary) -> list[str]:
    if "board" not in keys:
        return list(LOCATIONS)
    pairs = [locations.read_all(pair, "board") for pair in read_list(keys["board"], "board")]
    board = [location for pair in pairs for location in pair]
    if any(len(pair) != 2 for pair in pairs) or sorted(board) != sorted(LOCATIONS):
        raise SetupError(
            tr(
                "board: write three pairs that hold each of {locations} once.",
                locations=", ".join(LOCATIONS),
            )
        )
    return board


def _stage_player(
    state: NightState, player: Player, entry: Mapping[str, Any], words: Mapping[str, Vocabulary]
) -> None:
    where = f"players.{player.name}"
    for flag in _FLAGS:
        if flag in entry:
            setattr(player, flag, read_flag(entry[flag], f"{where}.{flag}"))
    if entry.get("at") not in (None, ""):
        player.at = words["LOCATION"].read(entry["at"], f"{where}.at")
    usual_damage = 0 if player.alive else player.limit
    player.damage = read_number(entry.get("damage", usual_damage), f"{where}.damage", 0, 999)
    for card in words["CARD"].read_all(entry.get("equipment", ()), f"{where}.equipment"):
        if card not in state.variant.equipment:
            raise SetupError(
                tr(
                    "{where}.equipment: {card!r} is not equipment, so nobody can hold it. "
                    "Choose from: {cards}.",
                    where=where,
                    card=card,
                    cards=", ".join(state.variant.equipment),
                )
            )
        _take_from_deck(state, card, f"{where}.equipment")
        player.gain(card)
    names = state.setup.players
    known = read_list(entry.get("knows", ()), f"{where}.knows")
    player.knows = tuple(dict.fromkeys(names[find_seat(names, n, f"{where}.knows")] for n in known))
    if "revealed" not in entry:
        player.revealed = not player.alive or player.ability_used or player.shield
    kills = read_number(entry.get("kills", 0), f"{where}.kills", 0, len(names) - 1)
    player.kills = kills if state.variant.counts_kills else 0
    _check_player(state.variant, player, where)


def _check_player(variant: Variant, player: Player, where: str) -> None:
    if player.alive and player.damage >= player.limit:
        raise _Misfit(
            tr(
                "{where}.damage: {character} dies at their limit of {limit}. Give less "
                "damage, or alive = false.",
                where=where,
                character=player.character,
                limit=player.limit,
            )
        )
    if not player.alive and (player.at or player.equipment):
        raise SetupError(
            tr(
                "{where}: the dead are off the board and hold nothing. Leave out `at` and "
                "`equipment`.",
                where=where,
            )
        )
    if not player.alive and player.damage != player.limit:
        raise _Misfit(
            tr("{where}.damage: the dead are at their limit. Leave out `damage`.", where=where)
        )
    if not player.revealed and (not player.alive or player.ability_used or player.shield):
        raise SetupError(
            tr(
                "{where}.revealed: dying or using an ability reveals. Leave out `revealed`.",
                where=where,
            )
        )
    if player.ability_used and not variant.characters[player.character].ability.once:
        raise _Misfit(
            tr(
                "{where}.ability_used: {character} has no once-a-game ability. Leave it out.",
                where=where,
                character=player.character,
            )
        )


def _take_from_deck(state: NightState, card: str, where: str) -> None:
    deck = state.decks[state.variant.deck_of[card]]
    if card not in deck:
        copies = state.edition.copies[card]
        raise SetupError(
            tr(
                "{where}: the box holds only {copies} of {card!r}. Take one out.",
                where=where,
                copies=copies,
                card=card,
            )
        )
    deck.remove(card)


def _stage_turn(state: NightState, keys: Mapping[str, Any]) -> None:
    state.turn = find_seat(state.setup.players, keys.get("turn", state.living()[0].name), "turn")
    state.phase = Vocabulary(tr_noop("phase"), PHASES).read(keys.get("phase", "opening"), "phase")
    state.extra_turns = read_number(keys.get("extra_turns", 0), "extra_turns", 0, MOST_EXTRA_TURNS)
    player = state.current
    if not player.alive:
        raise SetupError(
            tr("turn: {name} is dead. Give the turn to a living player.", name=player.name)
        )
    if state.phase == "location" and player.at is None:
        raise SetupError(
            tr("phase: {name} is at no location. Give players.{name}.at.", name=player.name)
        )
