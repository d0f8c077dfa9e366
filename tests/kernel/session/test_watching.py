"""Whoever watches a game hears of each change once."""

import gc

import pytest

import huntkit as hk


class Watcher:
    def __init__(self, game, heard):
        self.game, self.heard = game, heard
        game._session.watch(self.hear)

    def hear(self):
        self.heard.append(len(self.game.moves))


def test_a_watcher_hears_of_every_change_but_not_of_a_refusal():
    game, heard = hk.new_game("creatures", 3, seed=0), []
    watcher = Watcher(game, heard)
    game.play("Ana: hunt sea")
    with pytest.raises(hk.IllegalMove):
        game.play("Ana: hunt sea")
    total = len(game.autoplay("random").moves)
    game.rewind(2)
    assert watcher.heard == [1, total, 2]


def test_a_game_does_not_keep_its_watchers_alive():
    game, heard = hk.new_game("creatures", 3, seed=0), []
    Watcher(game, heard)
    gc.collect()
    game.play("Ana: hunt sea")
    assert heard == []
