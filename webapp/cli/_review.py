import json
from math import inf

import click

from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.formats.replays import read_replay, zini
from webapp.language import chance
from webapp.solver.reviewing import Moment, Review, Verdict, review
from webapp.solver.wording import explain_facts, mode_note, moment_line, summary

from ._input import read_file


@click.command("review")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(file: str, as_json: bool) -> None:
    """Judge every move of a desktop replay.

    FILE is an AVF, RMV, EVF, MVF or RAWVF file, or '-' for standard input.
    """
    layout, turns, guess_mode = read_replay(read_file(file))
    ending = Attempt(Game.from_layout(layout)).after(turns).ending()
    found = review(layout, turns, seconds=inf, so_far=Review.not_begun(guess_mode))
    fewest = zini(layout)
    if as_json:
        verdicts = {name: n for name, n in found.counts.items() if name is not Verdict.LONG_THINK}
        figures = {
            "won": ending.won,
            "seconds": ending.time_ms / 1000,
            "3bv": ending.three_bv,
            "verdicts": verdicts,
            "clicks": ending.clicks,
            "idle_clicks": found.idle_clicks,
            "zini": fewest,
            "survival": found.survival,
            "guess_mode": guess_mode,
        }
        click.echo(json.dumps(figures))
        return
    click.echo(
        f"{layout.size}, {'won in' if ending.won else 'lost after'} {ending.time_ms / 1000} s."
        f" {summary(found)}\n"
        f"3BV:      {ending.solved} of {ending.three_bv}\n"
        f"Clicks:   {ending.clicks} ({found.idle_clicks} idle), ZiNi {fewest or 'unknown'}"
    )
    if not guess_mode or guess_mode.has_luck:
        click.echo(f"Survival: {'unknown' if found.survival is None else chance(found.survival)}")
    if guess_mode:
        click.echo(mode_note(found))
    for moment in found.moments:
        click.echo(_paragraph(moment))


def _paragraph(moment: Moment) -> str:
    title, line = moment_line(moment)
    why = " ".join(explain_facts(moment.facts)) if moment.facts else ""
    lines = [f"\n{moment.time_ms / 1000:.2f} s  {title}. {line}"]
    if why:
        lines.append(click.wrap_text(why, initial_indent="  ", subsequent_indent="  "))
    return "\n".join(lines)
