"""Calling an agent that may raise or never return."""

import ctypes
import os
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Literal, SupportsIndex, TypeAlias

from samok._native import Position

Agent: TypeAlias = Callable[[Position], SupportsIndex | None]
Reply: TypeAlias = tuple[Literal["move", "crash", "timeout"], object]


class Caller:
    """Asks an agent. With a time limit, it runs on a thread that can be left behind if it hangs."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._worker: _Worker | None = None
        self.last_error: BaseException | None = None

    def ask(self, position: Position, seconds: float | None) -> Reply:
        if seconds is None:
            return self._call(position)
        worker = self._worker = self._worker or _Worker(self._call)
        worker.questions.put(position)
        try:
            reply = worker.replies.get(timeout=seconds)
        except Empty:
            self.close()
            return "timeout", seconds
        if isinstance(reply, BaseException):
            raise reply
        return reply

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker = None

    def _call(self, position: Position) -> Reply:
        # Its traceback holds the agent's variables, which may fill a GPU.
        self.last_error = None
        try:
            return "move", self._agent(position)
        except (Exception, SystemExit) as error:  # noqa: BLE001 (any failure forfeits)
            self.last_error = error
            return "crash", _described(error)


def _described(error: BaseException) -> str:
    # The last line of the agent's own file says more than one deep in a library.
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename][-1:]
    place = "".join(f" at {os.path.basename(frame.filename)}:{frame.lineno}" for frame in own)
    return f"{error!r}{place}"


class _Worker:
    def __init__(self, call: Callable[[Position], Reply]) -> None:
        self.questions: SimpleQueue[Position | None] = SimpleQueue()
        self.replies: SimpleQueue[Reply | BaseException] = SimpleQueue()
        self._thread = threading.Thread(
            target=copy_context().run, args=(self._serve, call), name="samok agent", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        # An endless loop would go on taking the GIL from everyone else.
        if self._thread.ident is not None:
            thread, error = ctypes.c_ulong(self._thread.ident), ctypes.py_object(_Stopped)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
        self.questions.put(None)

    def _serve(self, call: Callable[[Position], Reply]) -> None:
        with suppress(_Stopped):
            while (position := self.questions.get()) is not None:
                try:
                    self.replies.put(call(position))
                except BaseException as interruption:  # noqa: BLE001 (the caller raises it)
                    self.replies.put(interruption)


class _Stopped(BaseException):
    """Raised inside an agent that is no longer waited for."""
