"""Starting a match: a new deal, or a position as a scenario file gives it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import read_keys, read_number
from huntkit.kernel.core.luck import derived_seed, fresh_seed
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.options import read_options, to_write
from huntkit.kernel.core.rulebook import Position, Rulebook, Setup
from huntkit.kernel.core.seats import fill_colours, read_colour, read_players
from huntkit.kernel.core.state import State
from huntkit.kernel.i18n import tr

POSITION_KEYS = ("seed", "options", "round", "players")
"""The keys of a position that every game has."""


def read_setup(
    rulebook: Rulebook[Any],
    players: object = None,
    options: object = None,
    edition: Edition | None = None,
) -> Setup:
    """A set-up from a number of players, their names, or a table of their `colour`s by name."""
    options = {} if options is None else options
    entries = _read_entries(rulebook, _count(rulebook, options) if players is None else players, ())
    return _setup(rulebook, entries, options, edition)


def _count(rulebook: Rulebook[Any], options: object) -> int:
    """As many players as an option shares out among the sides, or else the usual number."""
    for option in rulebook.options:
        shares = options.get(option.id) if option.shares and isinstance(options, Mapping) else None
        if isinstance(shares, list | tuple) and all(type(share) is int for share in shares):
            return sum(shares) if sum(shares) in rulebook.player_counts else rulebook.usual_players
    return rulebook.usual_players


def read_seed(seed: object) -> int:
    return read_number(seed, "seed", 0, limits.SEED)


def seed_or_fresh(seed: object) -> int:
    return fresh_seed() if seed is None else read_seed(seed)


def deal(setup: Setup, seed: int) -> Match:
    """A new game, before any chance step."""
    return Match(setup.rulebook.deal(setup, _dealer(seed)), seed)


def stage(
    rulebook: Rulebook[Any], typed: Mapping[str, Any], edition: Edition | None = None
) -> Match:
    """A game at a position: `POSITION_KEYS` and the game's own keys, as in a scenario file."""
    keys = read_keys(typed, (*POSITION_KEYS, *rulebook.table_keys), tr("the position"))
    if "players" not in keys:
        raise SetupError(
            tr("players: this key is missing. Give a number, names or a [players] table.")
        )
    entries = _read_entries(rulebook, keys["players"], rulebook.player_keys)
    setup = _setup(rulebook, entries, keys.get("options", {}), edition)
    seed = read_seed(keys.get("seed", 0))
    last_round = setup.options.get("max_rounds", limits.ROUNDS)
    position = Position(
        round=read_number(keys.get("round", 1), "round", 1, last_round),
        table={key: keys[key] for key in rulebook.table_keys if key in keys},
        players=list(entries.values()),
    )
    return Match(rulebook.stage(setup, position, _dealer(seed)), seed)


def position_of(state: State, seed: int) -> dict[str, Any]:
    """What `stage` needs to give this table again. The table must be between turns."""
    setup = state.setup
    position = setup.rulebook.position(state)
    seats = zip(setup.players, setup.colours, position.players, strict=True)
    typed: dict[str, Any] = plain(
        {
            "seed": seed,
            "round": position.round,
            **position.table,
            "options": to_write(setup.rulebook.options, setup.options),
            "players": {name: {"colour": colour, **entry} for name, colour, entry in seats},
        }
    )
    return typed


def _dealer(seed: int) -> Random:
    return Random(derived_seed(seed, "deal"))


def _read_entries(
    rulebook: Rulebook[Any], players: object, keys: Sequence[str]
) -> dict[str, dict[str, Any]]:
    return {
        name: read_keys(entry, ("colour", *keys), f"players.{name}")
        for name, entry in read_players(players, rulebook.player_counts).items()
    }


def _setup(
    rulebook: Rulebook[Any],
    entries: Mapping[str, Mapping[str, Any]],
    options: object,
    edition: Edition | None,
) -> Setup:
    edition = edition or rulebook.edition
    if edition.game != rulebook.id:
        raise SetupError(
            tr(
                "edition: it is for the game {other!r}. Use one for {game!r}.",
                other=edition.game,
                game=rulebook.id,
            )
        )
    colours = [
        read_colour(entry["colour"], f"players.{name}.colour") if "colour" in entry else None
        for name, entry in entries.items()
    ]
    players = tuple(entries)
    chosen = read_options(rulebook.options, options, players, edition)
    setup = Setup(rulebook, players, fill_colours(colours), chosen, edition)
    rulebook.check(setup)
    return setup
