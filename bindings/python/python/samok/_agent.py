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


def ask(agent: Agent, position: Position) -> Reply:
    try:
        return "move", agent(position)
    except (Exception, SystemExit) as error:  # noqa: BLE001 (any failure forfeits)
        # The last line of the agent's own file says more than one deep in a library.
        frames = traceback.extract_tb(error.__traceback__)[1:]
        own = [frame for frame in frames if frame.filename == frames[0].filename][-1:]
        place = "".join(f" at {os.path.basename(frame.filename)}:{frame.lineno}" for frame in own)
        return "crash", f"{error!r}{place}"


class TimedAgent:
    """Runs an agent on a thread that can be left behind if it hangs."""

    def __init__(self, agent: Agent, timeout: float) -> None:
        self._agent = agent
        self._timeout = timeout
        self._worker: _Worker | None = None

    def ask(self, position: Position) -> Reply:
        worker = self._worker = self._worker or _Worker(self._agent)
        worker.questions.put(position)
        try:
            reply = worker.replies.get(timeout=self._timeout)
        except Empty:
            self.close()
            return "timeout", self._timeout
        if isinstance(reply, BaseException):
            raise reply
        return reply

    def close(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker = None


class _Worker:
    def __init__(self, agent: Agent) -> None:
        self.questions: SimpleQueue[Position | None] = SimpleQueue()
        self.replies: SimpleQueue[Reply | BaseException] = SimpleQueue()
        self._thread = threading.Thread(
            target=copy_context().run, args=(self._serve, agent), name="samok agent", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        # An endless loop would go on taking the GIL from everyone else.
        if self._thread.ident is not None:
            thread, error = ctypes.c_ulong(self._thread.ident), ctypes.py_object(_Stopped)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
        self.questions.put(None)

    def _serve(self, agent: Agent) -> None:
        with suppress(_Stopped):
            while (position := self.questions.get()) is not None:
                try:
                    self.replies.put(ask(agent, position))
                except BaseException as interruption:  # noqa: BLE001 (the caller raises it)
                    self.replies.put(interruption)


class _Stopped(BaseException):
    """Raised inside an agent that is no longer waited for."""
