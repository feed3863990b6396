import json
from math import inf

import click

from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.formats.replays import read_replay, zini
from webapp.language import chance
from webapp.solver.reviewing import Moment, Verdict, review
from webapp.solver.wording import explain_facts, moment_line, summary

from ._input import read_file


@click.command("review")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(file: str, as_json: bool) -> None:
    """Judge every move of a desktop replay.

    FILE is an AVF, RMV, EVF or MVF file, or '-' for standard input.
    """
    layout, turns = read_replay(read_file(file))
    ending = Attempt(Game.from_layout(layout)).after(turns).ending()
    found, fewest = review(layout, turns, seconds=inf), zini(layout)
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
        }
        click.echo(json.dumps(figures))
        return
    click.echo(
        f"{layout.size}, {'won in' if ending.won else 'lost after'} {ending.time_ms / 1000} s."
        f" {summary(found)}\n"
        f"3BV:      {ending.solved} of {ending.three_bv}\n"
        f"Clicks:   {ending.clicks} ({found.idle_clicks} idle), ZiNi {fewest or 'unknown'}\n"
        f"Survival: {'unknown' if found.survival is None else chance(found.survival)}"
    )
    for moment in found.moments:
        click.echo(_paragraph(moment))


def _paragraph(moment: Moment) -> str:
    title, line = moment_line(moment)
    why = " ".join(explain_facts(moment.facts)) if moment.facts else ""
    lines = [f"\n{moment.time_ms / 1000:.2f} s  {title}. {line}"]
    if why:
        lines.append(click.wrap_text(why, initial_indent="  ", subsequent_indent="  "))
    return "\n".join(lines)
