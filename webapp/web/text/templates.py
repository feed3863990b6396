"""Gives templates the catalogue, the figures and the scripts' words."""

from flask import Flask, current_app
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from webapp.formats.wording import explain_size
from webapp.language import catalogue, chance, listed
from webapp.play.game.best_rules import LEAST_3BV, next_goal
from webapp.play.game.challenges import lead
from webapp.web.game.kinds import kind_name

from . import figures
from .refusals import refused
from .scripts import words

_FILTERS = (
    *(figures.level, figures.seconds, figures.decimal, figures.percent, figures.moment),
    *(figures.stopwatch, figures.date_as, figures.day_name, figures.qr_code),
    *(figures.time_until, figures.public_name, next_goal),
    *(chance, explain_size, listed, refused),
)


def json_data(name: str, value: object) -> Markup:
    """A data attribute. JSON needs single quotes around it, which the formatter would change."""
    return Markup("data-{}='{}'").format(name, htmlsafe_json_dumps(value, current_app.json.dumps))


_FUNCTIONS = (
    json_data,
    figures.board_name,
    figures.ending_line,
    figures.logic_name,
    kind_name,
    lead,
    catalogue,
)


def install(app: Flask) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "extensions": ["jinja2.ext.i18n"],
    }
    environment = app.jinja_env
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: catalogue().gettext(message),
        lambda singular, plural, count: catalogue().ngettext(singular, plural, count),
        newstyle=True,
        pgettext=lambda context, message: catalogue().pgettext(context, message),
    )
    environment.filters.update({function.__name__: function for function in _FILTERS})
    environment.globals.update({function.__name__: function for function in _FUNCTIONS})
    environment.globals.update(least_3bv=LEAST_3BV)
    app.add_template_global(words, "script_words")
