"""The table as one viewer sees it."""

from typing import NamedTuple

from huntkit.kernel.i18n import tr, tr_plural


class SeenPlayer(NamedTuple):
    name: str
    score: int
    has_card: bool
    card: str | None


class Seen(NamedTuple):
    players: tuple[SeenPlayer, ...]


def see(state, sight):
    players = []
    for seat, name in enumerate(state.setup.players):
        card = state.hands.get(seat) if sight.includes(seat) else None
        players.append(SeenPlayer(name, state.scores[seat], seat in state.hands, card))
    return Seen(tuple(players))


def describe(view):
    return [describe_player(view, player) for player in view.table.players]


def describe_player(view, player):
    points = tr_plural("{count} point", "{count} points", player.score)
    unknown = tr("card unseen") if player.has_card else tr("no card")
    return f"{player.name}: {points}, {view.setup.names[player.card] if player.card else unknown}"
