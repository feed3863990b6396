"""Whether the visitor is new to the game. They are from their first visit until their first win."""

from flask import session

from webapp.play.game.choosing import Wishes
from webapp.play.player import today
from webapp.play.visit import Visit

from .settings import chosen_deal, setting


def wishes_of(visit: Visit) -> Wishes:
    began = bool(session.get("newcomer"))
    is_newcomer = began and setting("guide") == "on" and not today.has_won(visit)
    return Wishes(chosen_deal(), began, is_newcomer)


def take_offer_of_recovery(visit: Visit) -> bool:
    """Whether to offer the recovery link now. A session is offered it once."""
    if session.get("offered") or not today.needs_a_way_back(visit):
        return False
    session["offered"] = True
    return True
