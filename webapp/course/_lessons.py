"""The lessons. A `clue` in a sentence is a number on the board; `cells` and `mines` are letters."""

from webapp.language import N_
from webapp.solver.facts import Pattern

from ._lesson import Lesson, LessonStep

_NUMBERS = Lesson(
    title=N_("What a number means"),
    board="""
    .....
    .1121
    .1F#*
    .1###
    """,
    steps=(
        LessonStep(
            N_(
                "A number counts the mines that touch it. The %(clue)s has its mine under the"
                " flag, so open %(cells)s."
            ),
            {"clue": "c2", "cells": "d3"},
            opens="d3",
        ),
        LessonStep(
            N_("Corners touch too. The %(clue)s has its mine under the flag, so open %(cells)s."),
            {"clue": "b4", "cells": "c4"},
            opens="c4",
        ),
        LessonStep(
            N_("The %(clue)s shows a second mine. Open the safe cells around the %(other)s."),
            {"clue": "e2", "other": "d3"},
            opens="d4 e4",
        ),
    ),
    closing=N_("Open every cell without a mine, and the game is won."),
)

_FLAGS = Lesson(
    title=N_("Flags"),
    board="""
    ##*#1.
    **#*1.
    22211.
    ......
    """,
    steps=(
        LessonStep(
            N_(
                "A flag marks a mine, so that you need not work it out again. The %(clue)s touches"
                " only %(mines)s: flag it."
            ),
            {"clue": "e3", "mines": "d2"},
            flags="d2",
        ),
        LessonStep(
            N_("The %(clue)s has its flag, so its other neighbours are safe. Open %(cells)s."),
            {"clue": "d3", "cells": "c2"},
            opens="c2",
        ),
        LessonStep(
            N_("Your turn: flag the mines of the %(clue)s."),
            {"clue": "a3"},
            flags="a2 b2",
        ),
    ),
    closing=N_("Flag only what you have proved: a wrong flag misleads every number beside it."),
)

_CHORDS = Lesson(
    title=N_("Chords"),
    board="""
    .11##*
    .1F###
    .11###
    ..1#*#
    ..1*#*
    """,
    steps=(
        LessonStep(
            N_(
                "Press a number that has all its flags, and its other neighbours open at once: a"
                " chord. Press the %(clue)s."
            ),
            {"clue": "c3"},
            opens="d2 d3 d4",
            chord="c3",
        ),
        LessonStep(
            N_("The same flag completes the %(clue)s. Chord it."),
            {"clue": "d2"},
            opens="d1 e1 e2 e3",
            chord="d2",
        ),
        LessonStep(
            N_("The %(clue)s lacks a flag, and only %(mines)s is left for it. Flag it."),
            {"clue": "d3", "mines": "e4"},
            flags="e4",
        ),
        LessonStep(
            N_("The same flag completes the %(clue)s. Chord it."),
            {"clue": "e3"},
            opens="f2 f3 f4",
            chord="e3",
        ),
    ),
    closing=N_("A chord trusts your flags: if one is wrong, it opens a mine."),
)

_ONE_ONE = Lesson(
    title=N_("The 1-1 pattern"),
    board="""
    .........
    111111111
    #*##*##*#
    #*#*##*#*
    """,
    steps=(
        LessonStep(
            N_(
                "Either %(cell)s or %(next)s is the mine of the %(clue)s, and both touch the"
                " %(other)s. That is all it needs, so open %(cells)s."
            ),
            {"clue": "a2", "cell": "a3", "next": "b3", "other": "b2", "cells": "c3"},
            opens="c3",
            pattern=Pattern.ONE_ONE,
        ),
        LessonStep(
            N_(
                "An open cell works like the edge of the board. The %(clue)s shares both its cells"
                " with the %(other)s, so open %(cells)s."
            ),
            {"clue": "d2", "other": "e2", "cells": "f3"},
            opens="f3",
            pattern=Pattern.ONE_ONE,
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "g2 h2"},
            opens="i3",
            pattern=Pattern.ONE_ONE,
        ),
    ),
    closing=N_("Where 1-1 starts from an edge, the third cell is safe."),
)

_ONE_TWO = Lesson(
    title=N_("The 1-2 pattern"),
    board="""
    .........
    111222221
    *##**#**#
    #*###*##*
    """,
    steps=(
        LessonStep(
            N_(
                "The %(clue)s can get only one mine from %(shared)s, since both touch the"
                " %(other)s. Its second mine is %(mines)s: flag it."
            ),
            {"clue": "d2", "shared": "c3 d3", "other": "c2", "mines": "e3"},
            flags="e3",
            pattern=Pattern.ONE_TWO,
        ),
        LessonStep(
            N_(
                "The %(clue)s still needs a mine from %(shared)s, and that completes the %(other)s."
                " Open %(cells)s."
            ),
            {"clue": "d2", "shared": "c3 d3", "other": "c2", "cells": "b3"},
            opens="b3",
        ),
        LessonStep(
            N_("Your turn: flag the mine that the %(clues)s prove."),
            {"clues": "h2 i2"},
            flags="g3",
            pattern=Pattern.ONE_TWO,
        ),
    ),
    closing=N_("Along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe."),
)

_ONE_TWO_ONE = Lesson(
    title=N_("The 1-2-1 pattern"),
    board="""
    ....1#*
    ....1*#
    ....2##
    ....1**
    11212##
    #*#*##*
    *##*#*#
    """,
    steps=(
        LessonStep(
            N_("The %(clues)s make a 1-2 from each end. Each gives a mine: flag %(mines)s."),
            {"clues": "b5 c5 d5", "mines": "b6 d6"},
            flags="b6 d6",
            pattern=Pattern.ONE_TWO_ONE,
        ),
        LessonStep(
            N_("Those mines complete the %(clues)s. Open %(cells)s."),
            {"clues": "b5 c5 d5", "cells": "a6 c6 e6"},
            opens="a6 c6 e6",
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "e2 e3 e4"},
            opens="f1 f3 f5",
            pattern=Pattern.ONE_TWO_ONE,
        ),
    ),
    closing=N_("In 1-2-1, the mines face the 1s."),
)

_ONE_TWO_TWO_ONE = Lesson(
    title=N_("The 1-2-2-1 pattern"),
    board="""
    ......1#*
    ......2*#
    ......2*#
    ......1#*
    1112211##
    *##**##*#
    #*###*##*
    """,
    steps=(
        LessonStep(
            N_("The %(clues)s make a 1-2 from each end. Each gives a mine: flag %(mines)s."),
            {"clues": "c5 d5 e5 f5", "mines": "d6 e6"},
            flags="d6 e6",
            pattern=Pattern.ONE_TWO_TWO_ONE,
        ),
        LessonStep(
            N_("Those mines complete the %(clues)s. Open %(cells)s."),
            {"clues": "c5 d5 e5 f5", "cells": "b6 c6 f6 g6"},
            opens="b6 c6 f6 g6",
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "g1 g2 g3 g4"},
            opens="h1 h4 h5",
            pattern=Pattern.ONE_TWO_TWO_ONE,
        ),
    ),
    closing=N_("In 1-2-2-1, the mines face the 2s."),
)

_REDUCING = Lesson(
    title=N_("Reducing numbers"),
    board="""
    .111..11
    .1*1..1F
    12321122
    #*#*##*#
    *###*#*#
    """,
    steps=(
        LessonStep(
            N_(
                "Take known mines off the numbers, and patterns appear. Less their flag, the"
                " %(clues)s are a 1-1: open %(cells)s."
            ),
            {"clues": "h3 g3", "cells": "f4"},
            opens="f4",
            pattern=Pattern.ONE_ONE,
        ),
        LessonStep(
            N_("The %(clue)s shows another mine. Flag it."),
            {"clue": "c1"},
            flags="c2",
        ),
        LessonStep(
            N_("Take that mine off the %(clues)s. Open what the pattern proves safe."),
            {"clues": "b3 c3 d3"},
            opens="a4 c4 e4",
            pattern=Pattern.ONE_TWO_ONE,
        ),
    ),
    closing=N_("Read each number as the mines that it still needs."),
)

_CORNERS = Lesson(
    title=N_("Corners and holes"),
    board="""
    .........
    .11211111
    .1*#*1#*#
    .2#*###*#
    .1*#####*
    .1#**#*##
    """,
    steps=(
        LessonStep(
            N_("At a corner, the %(clue)s touches just one covered cell. Flag %(mines)s."),
            {"clue": "b2", "mines": "c3"},
            flags="c3",
        ),
        LessonStep(
            N_(
                "The %(other)s sits in a hole, and gets its mine from the cells it shares with the"
                " %(clue)s. Open %(cells)s behind it."
            ),
            {"other": "f3", "clue": "f2", "cells": "e4 f4 g4"},
            opens="e4 f4 g4",
            pattern=Pattern.ONE_ONE,
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "f3 f4"},
            opens="e5 f5 g5",
            pattern=Pattern.ONE_ONE,
        ),
    ),
    closing=N_("When you are stuck, look at the corners and the holes first."),
)

_COUNTING = Lesson(
    title=N_("Counting mines"),
    board="""
    .1###
    12*##
    #*###
    #####
    """,
    steps=(
        LessonStep(
            N_(
                "The counter shows two mines, and the %(clues)s each need a different one. No mine"
                " is left for %(cells)s: open them."
            ),
            {"clues": "b1 a2", "cells": "d1 e1 d2 e2 c3 d3 e3 a4 b4 c4 d4 e4"},
            opens="d1 e1 d2 e2 c3 d3 e3 a4 b4 c4 d4 e4",
            counts=True,
        ),
        LessonStep(
            N_("The %(clues)s show where the two mines are. Flag them."),
            {"clues": "d3 c4"},
            flags="c2 b3",
        ),
        LessonStep(
            N_("The counter is at zero, so every other cell is safe. Open %(cells)s."),
            {"cells": "c1 a3"},
            opens="c1 a3",
            counts=True,
        ),
    ),
    closing=N_("Near the end of a game, count the mines before you guess."),
)

_GUESSING = Lesson(
    title=N_("Guessing well"),
    board="""
    2*####
    *#####
    **##**
    *##*#3
    1###*#
    """,
    steps=(
        LessonStep(
            N_(
                "Nothing can be proved, and the cells around the %(clue)s are the riskiest. A far"
                " corner is safer, and likeliest to open an area: try %(cells)s."
            ),
            {"clue": "a1", "cells": "f1"},
            opens="f1",
            guesses=True,
        ),
        LessonStep(
            N_("Never guess while a cell can be proved. Open what the %(clues)s prove safe."),
            {"clues": "d2 f2"},
            opens="c3 d3",
        ),
        LessonStep(
            N_(
                "Stuck again, but the risks differ. Of all the layouts that fit, the fewest have a"
                " mine in %(cells)s: try it."
            ),
            {"cells": "b4"},
            opens="b4",
            guesses=True,
        ),
    ),
    closing=N_("Guess last, take a low risk, and prefer a cell that will tell you something."),
)

_SPEED = Lesson(
    title=N_("Playing faster"),
    board="""
    111..11
    1*1..1*
    112122#
    ###*#*#
    *#*###*
    """,
    steps=(
        LessonStep(
            N_(
                "A win needs no flags. The %(clues)s show that %(mines)s is a mine: leave it, and"
                " open %(cells)s."
            ),
            {"clues": "f1 f2", "mines": "g2", "cells": "g3"},
            opens="g3",
        ),
        LessonStep(
            N_(
                "Flag when it saves moves. Flag %(mines)s, the mine of the %(other)s, and chord the"
                " %(clue)s: three cells in two moves."
            ),
            {"mines": "b2", "other": "b1", "clue": "b3"},
            opens="a4 b4 c4",
            chord="b3",
        ),
        LessonStep(
            N_(
                "Know the patterns by sight. Less the mine in %(mines)s, the %(clues)s are a"
                " 1-2-1: open its safe cells, with no flag."
            ),
            {"mines": "g2", "clues": "d3 e3 f3"},
            opens="e4 g4",
            pattern=Pattern.ONE_TWO_ONE,
        ),
    ),
    closing=N_("Speed comes from fewer moves and shorter pauses, and drills shorten the pauses."),
)

_STRICT = Lesson(
    title=N_("Strict games"),
    board="""
    #*F2.
    13F2.
    .1#1.
    """,
    steps=(
        LessonStep(
            N_(
                "In a Strict game, a needless guess always loses. So look for a proof first: open"
                " what the %(clue)s proves safe."
            ),
            {"clue": "d3"},
            opens="c3",
        ),
        LessonStep(
            N_("Nothing tells %(cells)s apart, so a guess is safe here. Open either."),
            {"cells": "a1 b1"},
            opens="a1",
            guesses=True,
            as_good="b1",
        ),
    ),
    closing=N_("A 50/50 that no other cell can ever settle is safe at any time."),
    is_strict=True,
)

_SUPPOSING = Lesson(
    title=N_("Supposing a mine"),
    board="""
    ..1F#1
    ..12*#
    1112#2
    #*2#*#
    #F22*2
    """,
    steps=(
        LessonStep(
            N_(
                "Suppose that %(cells)s were a mine. The %(clue)s would be full, so the %(other)s"
                " would need %(then)s. That would fill the %(third)s, and leave the %(fourth)s one"
                " place for two mines. So it is safe: open it."
            ),
            {"cells": "e3", "clue": "d2", "other": "f1", "then": "f2"}
            | {"third": "f3", "fourth": "f5"},
            opens="e3",
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "e3 f3"},
            opens="d4",
        ),
    ),
    closing=N_("When pairs show nothing, suppose a mine, and follow it until a number objects."),
)

_NESTING = Lesson(
    title=N_("Supposing twice"),
    board="""
    ..1*22*
    .12#*##
    .1F4*42
    .13F#**
    114F*6#
    1F3F***
    """,
    steps=(
        LessonStep(
            N_(
                "Suppose that %(cells)s were a mine, and try %(then)s both ways. As a mine, it"
                " would fill the %(clue)s, and the %(clues)s would clash. If it were safe, those"
                " two would give the %(clue)s too many mines. Both ways fail, so open %(cells)s."
            ),
            {"cells": "d2", "then": "e4", "clue": "d3", "clues": "f3 g3"},
            opens="d2",
        ),
        LessonStep(
            N_("Your turn: open what the %(clues)s prove safe."),
            {"clues": "d2 e1"},
            opens="f2",
        ),
    ),
    closing=N_("When a supposition runs dry, try a second cell both ways inside it."),
)

# Each group's title, and the lesson that it begins with.
GROUPS = {"numbers": N_("First steps"), "1-1": N_("Patterns"), "counting": N_("Going further")}

LESSONS = {
    "numbers": _NUMBERS,
    "flags": _FLAGS,
    "chords": _CHORDS,
    "1-1": _ONE_ONE,
    "1-2": _ONE_TWO,
    "1-2-1": _ONE_TWO_ONE,
    "1-2-2-1": _ONE_TWO_TWO_ONE,
    "reducing": _REDUCING,
    "corners": _CORNERS,
    "counting": _COUNTING,
    "guessing": _GUESSING,
    "speed": _SPEED,
    "strict": _STRICT,
    "supposing": _SUPPOSING,
    "nesting": _NESTING,
}
