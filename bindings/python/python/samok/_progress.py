"""The progress bar of long calls."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE_SECONDS = 1


@contextmanager
def progress_bar(total: int | None, wanted: bool | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far.

    With `wanted` None, a bar shows where a person watches, once the wait is long.
    """
    is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    if not (is_watched if wanted is None else wanted):
        yield lambda _: None
        return
    # It takes longer to import than most batches take.
    from tqdm import tqdm

    with tqdm(total=total, unit="", delay=0 if wanted else PATIENCE_SECONDS) as bar:

        def show(done: int) -> None:
            bar.update(done - bar.n)

        yield show
