"""Lines as text: `Ana: attack Ben`, `dice: 5 2`."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import quoted, suggestion
from huntkit.kernel.core.fields import Vocabulary, fold, fold_name
from huntkit.kernel.core.steps import Action, Line
from huntkit.kernel.i18n import listed, tr

_JSON_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf"({_JSON_STRING}|“[^”]*”)|[+:]|[^\s+:]+")
_PLAIN_WORD = re.compile(r"[^\W\d_]\w*")
_MOST_TOKENS = 4 * limits.NAME_LENGTH


class NotationError(Exception):
    """A text that is no line. The match turns it into an `UnreadableMove`."""


@dataclass(frozen=True)
class Grammar:
    """The shapes of a game's lines. A word in capitals is a slot: `PLAYER`, `NUMBER`, or the key
    of one of the game's vocabularies."""

    moves: tuple[str, ...]
    chances: tuple[str, ...] = ()
    tidy: Callable[[Action], Action] = tuple
    """Gives the one listed form of a move that can be written in several."""


@dataclass(frozen=True, slots=True)
class Move:
    """A player's move. `str(move)` is its line."""

    player: str
    action: Action = field(repr=False)
    notation: "Notation" = field(repr=False, compare=False)

    @property
    def verb(self) -> str:
        """Its first word, such as `attack`."""
        return str(self.action[0])

    @property
    def args(self) -> tuple[str, ...]:
        """The words after the verb: players' names and ids."""
        players = self.notation.players
        return tuple(players[arg] if isinstance(arg, int) else arg for arg in self.action[1:])

    def __str__(self) -> str:
        return self.notation.write((self.notation.players.index(self.player), self.action))

    def __repr__(self) -> str:
        return f"<Move {self}>"


class _Token(NamedTuple):
    text: str
    in_quotes: bool
    spaced: bool


class Notation:
    def __init__(
        self, grammar: Grammar, vocabularies: Mapping[str, Vocabulary], players: Sequence[str]
    ) -> None:
        self.players = tuple(players)
        self._tidy = grammar.tidy
        self._vocabularies = vocabularies
        self._moves = [shape.split() for shape in grammar.moves]
        self._chances = [shape.split() for shape in grammar.chances]
        self._seats = {fold_name(name): seat for seat, name in enumerate(players)}
        self._words = {w for shape in self._moves + self._chances for w in shape if not w.isupper()}
        self._written = [self._write_name(name) for name in players]
        self._made: list[dict[Action, Move]] = [{} for _ in players]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_made": [{} for _ in self.players]}

    def moves(self, seat: int, actions: Sequence[Action]) -> list[Move]:
        """A move cannot change, so each is made only once."""
        made = self._made[seat]
        try:
            return [made[action] for action in actions]
        except KeyError:
            made |= {a: Move(self.players[seat], a, self) for a in actions if a not in made}
            return [made[action] for action in actions]

    def write(self, line: Line) -> str:
        seat, action = line
        if seat is None:
            return f"{action[0]}: {' '.join(map(str, action[1:]))}"
        words = (self._written[word] if isinstance(word, int) else word for word in action)
        return f"{self._written[seat]}: {' '.join(words)}"

    def _write_name(self, name: str) -> str:
        taken = fold(name) in self._words or any(
            v.find(name, translated=False) for v in self._vocabularies.values()
        )
        plain = _PLAIN_WORD.fullmatch(name) and not taken
        return name if plain else json.dumps(name, ensure_ascii=False)

    def read(self, text: str) -> Line:
        tokens = _tokens(text)
        readings: list[Line] = []
        for colon in (i for i, token in enumerate(tokens) if token[:2] == (":", False)):
            readings += self._readings(tokens[:colon], tokens[colon + 1 :])
        if not readings:
            raise NotationError(self._what_is_wrong(tokens))
        # A bare word of the notation is that word. A player of the same name is put in quotes.
        fewest = min(map(_players_named, readings))
        best = list(dict.fromkeys(r for r in readings if _players_named(r) == fewest))
        if len(best) > 1:
            options = listed(map(self.write, best[:2]), "or")
            raise NotationError(
                tr("This could mean {options}. Put the names in double quotes.", options=options)
            )
        return best[0]

    def _readings(self, head: Sequence[_Token], body: Sequence[_Token]) -> Iterator[Line]:
        if len(head) == 1 and not head[0].in_quotes:
            for shape in self._chances:
                yield from ((None, outcome) for outcome in self._fits(shape, [*head, *body]))
        seat = self._seats.get(fold_name(_joined(head)))
        if seat is not None:
            for shape in self._moves:
                yield from ((seat, self._tidy(action)) for action in self._fits(shape, body))

    def _fits(self, shape: Sequence[str], tokens: Sequence[_Token]) -> Iterator[Action]:
        """Every way to share the tokens out among the shape's slots."""
        if not shape or not tokens:
            if not shape and not tokens:
                yield ()
            return
        slot, *rest = shape
        longest = len(tokens) - len(rest) if slot.isupper() else 1
        for length in range(1 if rest else len(tokens), longest + 1):
            value = self._value(slot, tokens[:length])
            if value is not None:
                yield from ((value, *tail) for tail in self._fits(rest, tokens[length:]))

    def _value(self, slot: str, tokens: Sequence[_Token]) -> str | int | None:
        text = _joined(tokens)
        if slot == "PLAYER":
            return self._seats.get(fold_name(text))
        if any(token.in_quotes and fold_name(token.text) in self._seats for token in tokens):
            return None
        if slot == "NUMBER":
            return int(text) if text.isdecimal() else None
        if slot.isupper():
            is_a_player = fold_name(text) in self._seats
            return self._vocabularies[slot].find(text, translated=not is_a_player)
        return slot if fold(text) == slot else None

    def _what_is_wrong(self, tokens: Sequence[_Token]) -> str:
        texts = [token.text for token in tokens]
        if ":" not in texts:
            example = f"{self._written[0]}: {' '.join(self._moves[0])}"
            return tr(
                "A line is a player, a colon and a move, such as '{example}'.", example=example
            )
        colon = texts.index(":")
        head, body = _joined(tokens[:colon]), texts[colon + 1 :]
        shapes = [shape for shape in self._chances if shape[0] == fold(head)]
        forms = [f"{shape[0]}: {' '.join(shape[1:])}" for shape in shapes]
        if not shapes:
            if fold_name(head) not in self._seats:
                return tr(
                    "{name} is not in this game. {hint}",
                    name=quoted(head),
                    hint=suggestion(head, self.players),
                )
            verb, *body = body or [""]
            shapes = [shape for shape in self._moves if shape[0] == fold(verb)]
            forms = [" ".join(shape) for shape in shapes]
            if not shapes:
                verbs = dict.fromkeys(shape[0] for shape in self._moves)
                return tr(
                    "{verb} is not a move of this game. {hint}",
                    verb=quoted(verb),
                    hint=suggestion(verb, verbs),
                )
        mend = tr("Write it as: {forms}.", forms=" / ".join(forms))
        return f"{self._unknown_word(shapes, body)} {mend}".lstrip()

    def _unknown_word(self, shapes: Sequence[Sequence[str]], words: Sequence[str]) -> str:
        valid: list[str] = []
        for slot in dict.fromkeys(slot for shape in shapes for slot in shape[1:]):
            if slot in self._vocabularies:
                valid += self._vocabularies[slot].ids
            elif slot != "NUMBER":
                valid += self.players if slot == "PLAYER" else [slot]
        known = set(map(fold, valid))
        unknown = next((word for word in words if fold(word) not in known), None)
        if unknown is None or not valid:
            return ""
        return tr(
            "{word} does not fit here. {hint}",
            word=quoted(unknown),
            hint=suggestion(unknown, valid),
        )


def _tokens(text: str) -> list[_Token]:
    found = list(_TOKEN.finditer(text)) if len(text) <= limits.LINE_LENGTH else None
    if found is None or len(found) > _MOST_TOKENS:
        raise NotationError(tr("This is far too long for a move. Write one move on each line."))
    return [
        _Token(
            _unquoted(match[0]) if match[1] else match[0],
            in_quotes=bool(match[1]),
            spaced=text[match.start() - 1].isspace(),
        )
        for match in found
    ]


def _unquoted(text: str) -> str:
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]


def _joined(tokens: Sequence[_Token]) -> str:
    if len(tokens) == 1:
        return tokens[0].text
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def _players_named(line: Line) -> int:
    seat, action = line
    return 0 if seat is None else 1 + sum(isinstance(word, int) for word in action)
