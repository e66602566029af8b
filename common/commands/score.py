"""`spring-table score`: check every move and print the score sheet."""

import argparse
import unicodedata

from common.commands.answers import Answer, answer_each
from common.core.match import Match
from common.session.names import side_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a record, or - for one a line on standard input"
    )
    parser.add_argument("--json", action="store_true", help="answer in JSON, one line a record")


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments.files, _score, as_json=arguments.json)


def _score(match: Match) -> Answer:
    view = match.view(None)
    sheet, names = view.sheet(), side_names(view, match.players, lambda player: player.name)
    verdict = (
        f"Winner: {', '.join(names[side] for side in sheet.winners)}." if sheet.finished else "Unfinished."
    )
    if sheet.tie_break:
        verdict += f" {sheet.tie_break}"
    if match.resigned:
        verdict += f" Resigned: {', '.join(match.players[seat].name for seat in match.resigned)}."
    if match.rated:
        verdict += " Rated."
    table = [
        ["", *names],
        *([str(row.label), *map(str, row.points)] for row in sheet.rows),
        ["Total", *map(str, sheet.scores)],
    ]
    totals = ", ".join(f"{name} {score}" for name, score in zip(names, sheet.scores, strict=True))
    return Answer(
        {
            "finished": sheet.finished,
            "scores": sheet.scores,
            "winners": sheet.winners,
            **sheet.details,
            "rated": match.rated,
            "resigned": match.resigned,
        },
        f"{_aligned(table)}\n{verdict}",
        f"{totals}. {verdict}",
    )


def _aligned(table: list[list[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        label, *padding = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        lines.append("  ".join([row[0] + label, *map(str.__add__, padding, row[1:])]))
    return "\n".join(lines)


def _width(text: str) -> int:
    """Columns on a terminal, where a Hangul syllable takes two."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
