"""`python -m huntkit` is the `huntkit` command."""

import sys

from huntkit._commands import main

sys.exit(main())
