"""A proof in whole sentences, in the language in use."""

from collections.abc import Iterator, Sequence

from webapp.language import N_, _, ngettext

from ._names import Names, joined, named, spelled
from .facts import Clue, Facts, Remainder, Rule, Sharing, Span, Step, Supposition

_TOLD = 7  # sentences of a proof that are told in full


class Narrator:
    def __init__(self, facts: Facts, names: Names) -> None:
        self._facts, self._names = facts, names

    def tell(self) -> list[str]:
        """The last steps are told in full; those of a long proof before them are summed up."""
        untold, sentences, used = list(self._facts.proof), list[str](), set[int]()
        while untold:
            step = untold[-1].naming_first(used)
            told = list(self._step(step))
            if sentences and len(told + sentences) > _TOLD:
                break
            untold.pop()
            sentences = told + sentences
            used.update(step.premises)
            # The count rests on all steps before it alike, so none of them stands out.
            if step.rule is Rule.MINE_COUNT and len(untold) + len(sentences) > _TOLD:
                break
        return [self._summary(untold, used), *sentences] if untold else sentences

    def _step(self, step: Step) -> Iterator[str]:
        if step.remainder:
            yield from self._mine_count(step, step.remainder)
        elif step.rule is Rule.GROUP:
            yield from self._group(step)
        elif step.rule is Rule.TWO_CLUES:
            yield from self._two_clues(step) if step.mines else self._clue_within_clue(step)
        else:
            yield self._full_clue(step) if step.mines else self._satisfied_clue(step)

    def _conclusions(self, safe: Sequence[int], mines: Sequence[int]) -> dict[str, str]:
        lists = {"safe": safe, "mines": mines}
        return {name: self._names.cells(cells) for name, cells in lists.items() if cells}

    def _values(self, step: Step) -> dict[str, str]:
        """A step's `safe` cells and `mines`, and its first `clue`."""
        return self._conclusions(step.safe, step.mines) | {
            "clue": self._names.clue(step.clues[0].at)
        }

    def _has_some(self, clue: Clue) -> bool:
        return clue.need < self._names.numbers[clue.at]

    def _summary(self, steps: list[Step], used: set[int]) -> str:
        safe = sorted(used.intersection(cell for step in steps for cell in step.safe))
        mines = sorted(used.intersection(cell for step in steps for cell in step.mines))
        values = self._conclusions(safe, mines) | {"clue": self._names.clue(steps[0].clues[0].at)}
        if not mines:
            return ngettext(
                "Working on from %(clue)s, the numbers show that %(safe)s is safe.",
                "Working on from %(clue)s, the numbers show that %(safe)s are safe.",
                named(safe),
                **values,
            )
        if not safe:
            return ngettext(
                "Working on from %(clue)s, the numbers show that %(mines)s is a mine.",
                "Working on from %(clue)s, the numbers show that %(mines)s are mines.",
                named(mines),
                **values,
            )
        if len(mines) == 1:
            return ngettext(
                "Working on from %(clue)s, the numbers show that %(mines)s is a mine,"
                " and %(safe)s is safe.",
                "Working on from %(clue)s, the numbers show that %(mines)s is a mine,"
                " and %(safe)s are safe.",
                named(safe),
                **values,
            )
        return ngettext(
            "Working on from %(clue)s, the numbers show that %(mines)s are mines,"
            " and %(safe)s is safe.",
            "Working on from %(clue)s, the numbers show that %(mines)s are mines,"
            " and %(safe)s are safe.",
            named(safe),
            **values,
        )

    def _satisfied_clue(self, step: Step) -> str:
        number, values = self._names.numbers[step.clues[0].at], self._values(step)
        if not number:
            return ngettext(
                "%(clue)s touches no mine, so %(safe)s is safe.",
                "%(clue)s touches no mine, so %(safe)s are safe.",
                named(step.safe),
                **values,
            )
        if len(step.safe) == 1:
            return ngettext(
                "%(clue)s already touches a mine,"
                " so its other covered neighbour is safe: %(safe)s.",
                "%(clue)s already touches %(count)s mines,"
                " so its other covered neighbour is safe: %(safe)s.",
                number,
                count=spelled(number),
                **values,
            )
        return ngettext(
            "%(clue)s already touches a mine, so its other covered neighbours are safe: %(safe)s.",
            "%(clue)s already touches %(count)s mines,"
            " so its other covered neighbours are safe: %(safe)s.",
            number,
            count=spelled(number),
            **values,
        )

    def _full_clue(self, step: Step) -> str:
        number = self._names.numbers[step.clues[0].at]
        values = self._values(step) | {"count": spelled(number)}
        has_some = len(step.mines) < number
        if has_some and step.premises:
            return ngettext(
                "%(clue)s has only %(count)s covered neighbour that can hold a mine,"
                " so they are all mines, including %(mines)s.",
                "%(clue)s has only %(count)s covered neighbours that can hold a mine,"
                " so they are all mines, including %(mines)s.",
                number,
                **values,
            )
        if has_some:
            return ngettext(
                "%(clue)s has only %(count)s covered neighbour,"
                " so they are all mines, including %(mines)s.",
                "%(clue)s has only %(count)s covered neighbours,"
                " so they are all mines, including %(mines)s.",
                number,
                **values,
            )
        if step.premises:
            return ngettext(
                "%(clue)s has only %(count)s covered neighbour that can hold a mine,"
                " so %(mines)s is a mine.",
                "%(clue)s has only %(count)s covered neighbours that can hold a mine,"
                " so %(mines)s are mines.",
                number,
                **values,
            )
        return ngettext(
            "%(clue)s has only %(count)s covered neighbour, so %(mines)s is a mine.",
            "%(clue)s has only %(count)s covered neighbours, so %(mines)s are mines.",
            number,
            **values,
        )

    def _clue_within_clue(self, step: Step) -> Iterator[str]:
        heavy, light = step.clues
        values = self._values(step) | {"other": self._names.clue(light.at)}
        if self._has_some(heavy):
            yield ngettext(
                "%(clue)s needs %(count)s more mine,"
                " and every cell that can hold it also touches %(other)s.",
                "%(clue)s needs %(count)s more mines,"
                " and every cell that can hold them also touches %(other)s.",
                heavy.need,
                count=spelled(heavy.need),
                **values,
            )
        else:
            yield ngettext(
                "%(clue)s needs %(count)s mine,"
                " and every cell that can hold it also touches %(other)s.",
                "%(clue)s needs %(count)s mines,"
                " and every cell that can hold them also touches %(other)s.",
                heavy.need,
                count=spelled(heavy.need),
                **values,
            )
        yield ngettext(
            "That gives %(other)s all that it needs,"
            " so its other covered neighbour is safe: %(safe)s.",
            "That gives %(other)s all that it needs,"
            " so its other covered neighbours are safe: %(safe)s.",
            named(step.safe),
            **values,
        )

    def _two_clues(self, step: Step) -> Iterator[str]:
        heavy, light = step.clues
        values = self._values(step) | {"other": self._names.clue(light.at)}
        counts = {"count": spelled(heavy.need), "most": spelled(light.need)}
        if self._has_some(heavy):
            yield ngettext(
                "%(clue)s needs %(count)s more mine,"
                " but the cells it shares with %(other)s can hold only %(most)s.",
                "%(clue)s needs %(count)s more mines,"
                " but the cells it shares with %(other)s can hold only %(most)s.",
                heavy.need,
                **counts,
                **values,
            )
        else:
            yield ngettext(
                "%(clue)s needs %(count)s mine,"
                " but the cells it shares with %(other)s can hold only %(most)s.",
                "%(clue)s needs %(count)s mines,"
                " but the cells it shares with %(other)s can hold only %(most)s.",
                heavy.need,
                **counts,
                **values,
            )
        yield ngettext(
            "It has just %(count)s other cell left, so %(mines)s is a mine.",
            "It has just %(count)s other cells left, so %(mines)s are mines.",
            len(step.mines),
            count=spelled(len(step.mines)),
            **values,
        )
        if step.safe:
            yield ngettext(
                "The shared cells then give %(other)s all that it needs,"
                " so its other covered neighbour is safe: %(safe)s.",
                "The shared cells then give %(other)s all that it needs,"
                " so its other covered neighbours are safe: %(safe)s.",
                named(step.safe),
                **values,
            )

    def _group(self, step: Step) -> Iterator[str]:
        cell = self._names.cells(step.safe + step.mines)
        if step.sharing:
            yield from self._sharing(step, step.sharing)
        elif step.supposition:
            yield from self._supposition(step, step.supposition)
        else:
            clues = joined([self._names.clue(clue.at) for clue in step.clues])
            yield _("Look at these numbers together: %(clues)s.", clues=clues)
            yield (
                _("In every way of placing mines that fits them all, %(cell)s is safe.", cell=cell)
                if step.safe
                else _(
                    "In every way of placing mines that fits them all, %(cell)s is a mine.",
                    cell=cell,
                )
            )
            return
        yield (
            _("So %(cell)s is safe.", cell=cell)
            if step.safe
            else _("So %(cell)s is a mine.", cell=cell)
        )

    def _sharing(self, step: Step, sharing: Sharing) -> Iterator[str]:
        hub, own = sharing.hub, sharing.own
        values = {"clue": self._names.clue(hub.at), "count": spelled(hub.need)}
        if self._has_some(hub):
            yield ngettext(
                "%(clue)s needs %(count)s more mine.",
                "%(clue)s needs %(count)s more mines.",
                hub.need,
                **values,
            )
        else:
            yield ngettext(
                "%(clue)s needs %(count)s mine.",
                "%(clue)s needs %(count)s mines.",
                hub.need,
                **values,
            )
        share = (
            N_("at least %(count)s from the cells it shares with %(clue)s")
            if step.safe
            else N_("at most %(count)s from the cells it shares with %(clue)s")
        )
        shares = _(", and ").join(
            _(share, count=spelled(mines), clue=self._names.clue(at))
            for at, mines in sharing.shares
        )
        if step.safe:
            yield _("It gets %(shares)s, which is all that it needs.", shares=shares)
        else:
            yield _("It gets %(shares)s.", shares=shares)
            yield ngettext(
                "That leaves %(count)s mine for its %(count)s other cell.",
                "That leaves %(count)s mines for its %(count)s other cells.",
                own,
                count=spelled(own),
            )

    def _supposition(self, step: Step, supposition: Supposition) -> Iterator[str]:
        if step.safe:
            yield _("Suppose that %(cell)s were a mine.", cell=self._names.cells(step.safe))
        else:
            yield _("Suppose that %(cell)s were safe.", cell=self._names.cells(step.mines))
        for at, cells, are_mines in supposition.consequences:
            values = {"clue": self._names.clue(at), "cells": self._names.cells(cells)}
            if are_mines:
                yield ngettext(
                    "Then %(clue)s would make %(cells)s a mine.",
                    "Then %(clue)s would make %(cells)s mines.",
                    named(cells),
                    **values,
                )
            else:
                yield ngettext(
                    "Then %(clue)s would make %(cells)s safe.",
                    "Then %(clue)s would make %(cells)s safe.",
                    named(cells),
                    **values,
                )
        broken = self._names.clue(supposition.broken.at)
        if supposition.broken.need < 0:
            yield _("That would leave %(clue)s with too many mines.", clue=broken)
        else:
            yield _("That would leave %(clue)s with too few mines.", clue=broken)

    def _mine_count(self, step: Step, left: Remainder) -> Iterator[str]:
        values = self._conclusions(step.safe, step.mines) | {"count": spelled(left.mines)}
        some_proved = left.mines < self._facts.total_mines
        if not left.mines:
            yield ngettext(
                "Every mine on the board is accounted for, so %(safe)s is safe.",
                "Every mine on the board is accounted for, so %(safe)s are safe.",
                named(step.safe),
                **values,
            )
        elif left.mines == left.cells and some_proved:
            yield ngettext(
                "The board has %(count)s mine besides those already proved,"
                " and just as many cells left for them, so %(mines)s is a mine.",
                "The board has %(count)s mines besides those already proved,"
                " and just as many cells left for them, so %(mines)s are mines.",
                left.mines,
                **values,
            )
        elif left.mines == left.cells:
            yield ngettext(
                "The board has %(count)s mine,"
                " and just as many cells left for them, so %(mines)s is a mine.",
                "The board has %(count)s mines,"
                " and just as many cells left for them, so %(mines)s are mines.",
                left.mines,
                **values,
            )
        else:
            if some_proved:
                yield ngettext(
                    "The board has %(count)s mine besides those already proved.",
                    "The board has %(count)s mines besides those already proved.",
                    left.mines,
                    **values,
                )
            else:
                yield ngettext(
                    "The board has %(count)s mine.",
                    "The board has %(count)s mines.",
                    left.mines,
                    **values,
                )
            if left.supposed:
                yield self._count_supposed(step, left.mines, left.supposed)
            elif left.span and left.mines == left.span.fewest:
                yield _("The numbers cannot do with fewer, so there is none to spare.")
            elif left.span:
                yield _(
                    "The numbers leave room for no more, so every chance to place one must be used."
                )
            yield _in_every_layout(step, values)

    def _count_supposed(self, step: Step, mines: int, supposed: Span) -> str:
        cell, (fewest, most) = self._names.cell((step.safe + step.mines)[0]), supposed
        if mines < fewest and step.safe:
            return ngettext(
                "If %(cell)s were a mine, it would take at least %(count)s mine.",
                "If %(cell)s were a mine, it would take at least %(count)s mines.",
                fewest,
                cell=cell,
                count=spelled(fewest),
            )
        if mines < fewest:
            return ngettext(
                "If %(cell)s were safe, it would take at least %(count)s mine.",
                "If %(cell)s were safe, it would take at least %(count)s mines.",
                fewest,
                cell=cell,
                count=spelled(fewest),
            )
        if mines > most and step.safe:
            return ngettext(
                "If %(cell)s were a mine, there would be room for only %(count)s mine.",
                "If %(cell)s were a mine, there would be room for only %(count)s mines.",
                most,
                cell=cell,
                count=spelled(most),
            )
        if mines > most:
            return ngettext(
                "If %(cell)s were safe, there would be room for only %(count)s mine.",
                "If %(cell)s were safe, there would be room for only %(count)s mines.",
                most,
                cell=cell,
                count=spelled(most),
            )
        if step.safe:
            return _(
                "If %(cell)s were a mine, the numbers would allow only fewer mines or more.",
                cell=cell,
            )
        return _(
            "If %(cell)s were safe, the numbers would allow only fewer mines or more.", cell=cell
        )


def _in_every_layout(step: Step, values: dict[str, str]) -> str:
    if not step.mines:
        return ngettext(
            "In every layout that fits this count and the numbers, %(safe)s is safe.",
            "In every layout that fits this count and the numbers, %(safe)s are safe.",
            named(step.safe),
            **values,
        )
    if not step.safe:
        return ngettext(
            "In every layout that fits this count and the numbers, %(mines)s is a mine.",
            "In every layout that fits this count and the numbers, %(mines)s are mines.",
            named(step.mines),
            **values,
        )
    if len(step.mines) == 1:
        return ngettext(
            "In every layout that fits this count and the numbers, %(mines)s is a mine,"
            " and %(safe)s is safe.",
            "In every layout that fits this count and the numbers, %(mines)s is a mine,"
            " and %(safe)s are safe.",
            named(step.safe),
            **values,
        )
    return ngettext(
        "In every layout that fits this count and the numbers, %(mines)s are mines,"
        " and %(safe)s is safe.",
        "In every layout that fits this count and the numbers, %(mines)s are mines,"
        " and %(safe)s are safe.",
        named(step.safe),
        **values,
    )
