"""A staged game with the short questions that rule tests ask, and the check that all are stated."""

import re
from pathlib import Path

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.files.script import play_script
from huntkit.kernel.games.registry import find_rulebook


class Staged(hk.Game):
    """`game["Ana"]` is that player as the rules know them, secrets included."""

    def __init__(self, game, edition=None, **position):
        super().__init__(stage(find_rulebook(game), position, edition))

    def then(self, *lines):
        """Play on as a scenario file does, filling in what goes without saying."""
        play_script(self._match, lines, exact=False)
        return self

    def exactly(self, *lines):
        play_script(self._match, lines, exact=True)
        return self

    @property
    def state(self):
        return self._match.state

    def __getitem__(self, name):
        return self.state.players[self.players.index(name)]

    def choices(self, name, verb=""):
        """A player's legal moves without their name, or just those that begin with `verb`."""
        moves = (str(move).removeprefix(f"{name}: ") for move in self.legal_moves(name))
        return {move for move in moves if move.startswith(verb)}

    def rule_against(self, line):
        refusal = self.why_not(line)
        return refusal and refusal.rule


def unstated_rules(game, folder):
    """The rules after which no test in `folder` is named. `test_vote_passed_…` is not `vote`'s."""
    ids = sorted(hk.rules(game).index, key=len, reverse=True)
    source = "".join(path.read_text("utf-8") for path in Path(folder).glob("test_*.py"))
    names = [name.replace("_", "-") for name in re.findall(r"^def test_(\w+)", source, re.M)]
    stated = {next((id_ for id_ in ids if name.startswith(f"{id_}-")), None) for name in names}
    return set(ids) - stated
