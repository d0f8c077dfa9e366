"""Solving a small zero-sum matrix game exactly, by the simplex method on fractions."""

from collections.abc import Sequence
from fractions import Fraction


def optimal_mix(payoffs: Sequence[Sequence[Fraction]]) -> list[Fraction]:
    """Chances for the rows that do best against the worst column. Just one row, if that will do."""
    rows, columns = len(payoffs), len(payoffs[0])
    safest = max(range(rows), key=lambda row: min(payoffs[row]))
    if min(payoffs[safest]) == min(map(max, zip(*payoffs, strict=True))):
        return [Fraction(row == safest) for row in range(rows)]

    lift = 1 - min(map(min, payoffs))
    tableau = [
        [*(payoff + lift for payoff in row), *(Fraction(i == j) for j in range(rows)), Fraction(1)]
        for i, row in enumerate(payoffs)
    ]
    tableau.append([Fraction(-1)] * columns + [Fraction()] * (rows + 1))
    basis = list(range(columns, columns + rows))
    while gains := [column for column, cost in enumerate(tableau[-1]) if cost < 0]:
        _pivot(tableau, basis, gains[0])
    return [price / tableau[-1][-1] for price in tableau[-1][columns:-1]]


def _pivot(tableau: list[list[Fraction]], basis: list[int], column: int) -> None:
    """Ties go to the lowest variable (Bland's rule), so that the method cannot go round."""
    limiting = [row for row in range(len(basis)) if tableau[row][column] > 0]
    leaving = min(limiting, key=lambda row: (tableau[row][-1] / tableau[row][column], basis[row]))
    pivot = [entry / tableau[leaving][column] for entry in tableau[leaving]]
    for index, row in enumerate(tableau):
        tableau[index] = [entry - row[column] * by for entry, by in zip(row, pivot, strict=True)]
    tableau[leaving], basis[leaving] = pivot, column
