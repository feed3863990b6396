"""Plays the clicks that a file holds, and makes them the turns of a finished game."""

from dataclasses import replace
from typing import NamedTuple

from webapp.engine import Action, Game, Layout, Move
from webapp.engine.guess_mode import GuessMode
from webapp.engine.turns import Turn
from webapp.formats._faults import fault
from webapp.formats.errors import FormatError

MAX_CLICKS = 50_000
# A file's stated time may differ by this much from the time of its last click.
_CLOCKS_DIFFER_MS = 500


class Click(NamedTuple):
    """A move at a time. A right press that `begins_chord` is a click only if it marks a cell."""

    move: Move
    at: int
    begins_chord: bool = False


class Recording(NamedTuple):
    """What a file holds. `damage` is why its clicks stop early, if they do.

    Not every file says whether question marks were on, so there may be two `readings` of its
    clicks, the likelier first. With `left_chords`, a reveal of an open cell is a chord.
    """

    layout: Layout
    readings: list[list[Click]]
    time_ms: int | None
    guess_mode: GuessMode | None = None
    damage: FormatError | None = None
    left_chords: bool = False


class Replay(NamedTuple):
    """A finished game, whose layout starts at the first cell opened. `turns` are timed from 0."""

    layout: Layout
    turns: list[Turn]
    guess_mode: GuessMode | None


class Playback(NamedTuple):
    """The clicks as far as the game's end, timed from the first reveal."""

    layout: Layout
    clicks: list[Click]
    is_over: bool


def play_clicks(recording: Recording, clicks: list[Click]) -> Playback:
    layout = recording.layout
    game, played, began = Game.from_layout(layout), [], None
    for move, at, begins_chord in clicks:
        if recording.left_chords and move.action is Action.REVEAL and game.opened >> move.cell & 1:
            move = Move(Action.CHORD, move.cell)
        before, game = game, game.play(move)
        if began is None and game.opened:
            began, layout = at, replace(layout, start=move.cell)
        if game is not before or not begins_chord:
            played.append(Click(move, 0 if began is None else at - began))
        if game.status.is_over:
            break
    return Playback(layout, played, bool(played) and game.status.is_over)


def finished_game(recording: Recording) -> Replay:
    """Choose the reading that ends the game at the file's stated time, or else any that ends it."""
    if len(recording.readings[0]) > MAX_CLICKS:
        raise fault("replay-too-long")
    playbacks = (play_clicks(recording, clicks) for clicks in recording.readings)
    ended, stated = [playback for playback in playbacks if playback.is_over], recording.time_ms
    if not ended:
        raise recording.damage or fault("replay-unfinished")
    on_time = (
        p
        for p in ended
        if stated is not None and abs(p.clicks[-1].at - stated) <= _CLOCKS_DIFFER_MS
    )
    layout, (*earlier, last), _ = next(on_time, ended[0])
    time_ms = max(last.at, 0) if stated is None else stated
    timed = [(move, min(max(at, 0), time_ms)) for move, at, _ in earlier] + [(last.move, time_ms)]
    return Replay(layout, [Turn(move, at, at) for move, at in timed], recording.guess_mode)
