"""Why a line is illegal. Legality itself is decided only by the moves that the rules list."""

from huntkit.kernel.core.rulebook import Objection
from huntkit.kernel.core.steps import Action, Decision, Line, Step, Together
from huntkit.kernel.games.creatures.rules.cards import CLOSE, SWAP
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.round import closing_rule
from huntkit.kernel.games.creatures.rules.specials import PASS
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.games.creatures.rules.transfers import transfers


def explain_illegal(state: CreaturesState, step: Step, line: Line) -> Objection:
    seat, action = line
    assert seat is not None, "This game has no chance steps, so its grammar reads none."
    player, verb = state.players[seat], action[0]
    if verb in ("call", "vote"):
        voting = isinstance(step, Decision) and step.kind == "vote"
        return Objection(
            "vote", "no-vote" if verb == "call" else "wait" if voting else "not-voting"
        )
    if verb in ("hunt", "play"):
        return _to_pick(state, step, player, action)
    if not isinstance(step, Decision) or step.kind == "vote":
        rule = "vote" if isinstance(step, Decision) else "placing" if verb == "place" else "targets"
        return Objection(rule, "wait")
    if verb == "pass" and step.seat == seat:
        return Objection(step.rule, "compulsory")
    asked = state.edition.does(step.about) or "place"
    if not (verb == asked or (verb == "pass" and PASS in step.actions)):
        return Objection("order", "out-of-order")
    if step.seat != seat:
        return _out_of_turn(state, step, player)
    return _to_target(state, step, player, action)


def _to_pick(state: CreaturesState, step: Step, player: Player, pick: Action) -> Objection:
    if isinstance(step, Decision) and step.kind == "vote":
        return Objection("vote", "wait")
    if not isinstance(step, Together) or player.seat not in step.decisions:
        return Objection("secret-choice", "picked")
    cards = cards_of(pick)
    if state.duel != (len(cards) == 2):
        if state.duel:
            return Objection("duel-hand", "pick-two")
        return Objection("secret-choice", "pick-one")
    for card in cards:
        if card in state.edition.special and player.hand.count(card) < cards.count(card):
            if not state.options.specials:
                return Objection("hand", "no-specials")
            sentence = "only-one" if card in player.hand else "not-in-hand"
            return Objection("hand", sentence, {"card": card})
    return Objection("vote-holdout", "holdout")


def _out_of_turn(state: CreaturesState, step: Decision, player: Player) -> Objection:
    if step.kind == "place":
        return Objection("placing", "wait")
    does = state.edition.does
    if does(step.about) in map(does, cards_of(player.pick or ())):
        return Objection("pet-order", "pet-order")
    return Objection(step.rule, "not-played")


def _to_target(state: CreaturesState, step: Decision, player: Player, move: Action) -> Objection:
    owners = [state.players[seat] for seat in move[1::2]]
    for owner in owners:
        if not owner.is_open_to(player):
            return Objection(_closed_by(state, owner), "closed", {"owner": owner.name})
    targets = list(zip(owners, move[2::2], strict=True))
    for owner, card in targets:
        if _is_spent(state, move[0], owner, card):
            return Objection("same-special", "chosen-already", {"card": card})
    for owner, card in targets:
        if card not in owner.park:
            return Objection(step.rule, "not-in-park", {"owner": owner.name, "card": card})
    if move[0] == SWAP:
        return Objection(step.rule, "two-parks")
    if owners[0] is player:
        return Objection(step.rule, "own-park")
    return Objection(
        step.rule, "wrong-area", {"area": state.edition.special[step.about or ""].area}
    )


def _closed_by(state: CreaturesState, owner: Player) -> str:
    edition = state.edition
    card = next(card for card in cards_of(owner.pick or ()) if edition.does(card) == CLOSE)
    return closing_rule(state, edition.special[card])


def _is_spent(state: CreaturesState, does: str, owner: Player, card: str) -> bool:
    """Whether cards of one kind moved such a creature this round, leaving none to choose."""
    rules = {special.rule for special in state.edition.specials if special.does == does}
    arrived = left = 0
    for fact in reversed(state.told()):
        if fact.rule not in rules:
            break
        for moved, from_park, to_park in transfers(fact.kind, fact.facts):
            arrived += (moved, to_park) == (card, owner.name)
            left += (moved, from_park) == (card, owner.name)
    return arrived + left > 0 and owner.park.count(card) == arrived
