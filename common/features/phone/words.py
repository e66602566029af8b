"""The words of the page's shell. `Words` in assets/phone/types.d.ts names the same keys."""

from common.i18n import LANGUAGES, _, language, sentence
from common.net.messages import FAREWELLS


def words() -> dict[str, str]:
    return {
        "language": LANGUAGES[language()],
        "lettering": f"common/lettering-{language()}",
        "title": _("Spring Table"),
        "welcome": _("Your hand stays on your phone, so nobody has to look away."),
        "name": _("Your name"),
        "nameHint": _("What the others will call you"),
        "join": _("Take a seat"),
        "connecting": _("Looking for the table…"),
        "unreachable": _("The table does not answer. Is this phone on the same Wi-Fi as the host?"),
        "queued": _("Every seat is taken. The host's screen is asking which one is yours."),
        "lost": _("Getting back to the table…"),
        "again": _("Join again"),
        "leave": _("Leave"),
        "players": _("Players"),
        "you": _("You"),
        "help": _("How to play"),
        "scores": _("Score sheet"),
        "noScores": _("Nothing has been scored yet."),
        "total": _("Total"),
        "close": _("Close"),
        "takeBack": _("Take back my move"),
        "takeBackTitle": _("Take back?"),
        "takeBackAdvice": _("The others are asked to agree first."),
        "resign": _("Resign"),
        "resignTitle": _("Give up this game?"),
        "cancel": _("Cancel"),
        "agree": _("Agree"),
        "refuse": _("Refuse"),
        "watch": _("Look up for the count, or see the result here."),
        "result": _("See the result"),
        "postcard": _("A postcard of this game"),
        "drawing": _("Painting your postcard…"),
        "save": _("Save the postcard"),
        "saveHint": _("Or touch and hold the picture."),
        "next": _("Play something else"),
        **{reason: sentence(phrase) for reason, phrase in FAREWELLS.items()},
    }
