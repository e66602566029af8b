"""Print all that Orca says in a game or a lesson that is played by ear."""

import argparse

from common import catalog
from common.i18n import say
from tools.screen_reader.desktop import desktop
from tools.screen_reader.orca import Orca
from tools.screen_reader.players import GAMES, Player, follow_lesson


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--lesson", action="store_true", help="follow the lesson instead of playing a game")
    options = parser.parse_args()
    with desktop() as own:
        player = Player(own, Orca(own).listen)
        try:
            if options.lesson:
                own.open_window()
                follow_lesson(player, say(catalog.load_game(options.game).title))
            else:
                own.open_window("play", options.game, "--seats", "human,wren", "--seed", "3")
                GAMES[options.game](player)
        finally:
            print(*player.transcript, sep="\n")


if __name__ == "__main__":
    main()
