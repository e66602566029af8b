"""`python -m common` is `spring-table`."""

from common.cli import main

raise SystemExit(main())
