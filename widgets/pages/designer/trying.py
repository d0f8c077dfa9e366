"""Try it: a table at which a piece of the design, or one of its house rules, is about to matter."""

from contextlib import suppress

from huntkit.kernel.core.errors import HuntkitError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.design import design_keys, house_rules
from huntkit.kernel.files.gallery import rulings
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games.registry import GAMES, find_rulebook, spec_of
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.roles import Teacher
from huntkit.kernel.session.session import Session
from huntkit.kernel.teaching.reference import option_text
from huntkit.widgets.pages.designer.design import Design
from huntkit.widgets.pages.table.full import full_table
from huntkit.widgets.pages.table.page import TablePage
from huntkit.widgets.toolkit.renderer import renderer_of
from huntkit.widgets.toolkit.workshop import Piece


def try_out(design: Design, piece: Piece | None) -> tuple[TablePage, str]:
    """The table, and what to do at it. Without a piece, it is for the house rules."""
    if piece is None and (found := _from_the_gallery(design.setup)):
        return found
    trial = design.workshop.trial(design.setup, design.keys, piece)
    keys = {**design_keys(design.setup), **trial.keys}
    return _table(read_scenario(keys, find_rulebook).play()), trial.hint


def _from_the_gallery(setup: Setup) -> tuple[TablePage, str] | None:
    """A ruling that a house rule decides, unless the rest of the design breaks its position."""
    gallery, own = renderer_of(GAMES[setup.rulebook.id]).form.gallery, house_rules(setup)
    for ruling in rulings(gallery, find_rulebook).values():
        if ruling.other and ruling.option in own:
            keys = {**design_keys(setup), **ruling.other.keys, "options": own}
            hint = tr("{rule}. Play or step on to see it.", rule=option_text(setup, ruling.option))
            with suppress(HuntkitError):
                match = read_scenario(keys, find_rulebook).play()
                return _table(match, step=0 if match.lines else None), hint
    return None


def _table(match: Match, step: int | None = None) -> TablePage:
    session = Session.of(match)
    session.seating.assign({}, spec_of(match), len(match.setup.players))
    return full_table(session, Teacher(EVERYTHING), step=step)
