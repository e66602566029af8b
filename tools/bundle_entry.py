"""The bundle's main script: the game, or the game's worker process."""

import sys

from common.bots import serve
from common.bots.worker import FROZEN_FLAG
from common.cli import main

if __name__ == "__main__":
    if sys.argv[1:] == [FROZEN_FLAG]:
        serve.main()
    sys.exit(main())
