"""A simulation that runs in a host, since it has methods from the user's files."""

import weakref
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.own.host import Host, here, report
from antomata.models.core.results import Results
from antomata.models.core.simulation import Checkpoint, Simulation
from antomata.models.core.work import Progress

Start = Callable[[Experiment, int, Progress], Simulation[Any, Any]]


class _Saved:
    """Stands for a checkpoint that a host keeps for as long as this lives."""

    def __init__(self, host: Host, key: int, dropped: list[int]) -> None:
        self.host, self.key = weakref.ref(host), key
        weakref.finalize(self, dropped.append, key)


class RemoteSimulation(Simulation[Any, Any]):
    """If its host has been stopped or has crashed, another repeats the run up to its step."""

    def __init__(
        self, start: Start, experiment: Experiment, threads: int, progress: Progress
    ) -> None:
        super().__init__(experiment, threads, progress)
        self._start = start
        self._dropped: list[int] = []
        self._keys = count()
        self._hosts: list[Host] = []
        weakref.finalize(self, _give_back, self._hosts)
        self._bytes = 0
        self._begin()

    @property
    def state_bytes(self) -> int:
        return self._bytes

    def _call(self, name: str, *arguments: Any) -> Any:
        if not (self._hosts and self._hosts[0].end.alive):
            self._begin()
        return self._hosts[0].call(_call, name, self.threads, *arguments, progress=self.progress)

    def _begin(self) -> None:
        self._hosts[:] = [each for each in self._hosts if each.end.alive] or [Host.lend()]
        arguments = self._start, self.experiment, self.threads, self.step
        try:
            self._bytes = self._hosts[0].call(_begin, *arguments, progress=self.progress)
        except InputError:
            _give_back(self._hosts)
            raise

    def advance(self, steps: int) -> None:
        self._call("advance", steps)
        before, self.step = self.step, self.step + min(steps, self.remaining)
        if any(before < edit.step <= self.step for edit in self.experiment.edits):
            self.settings = self.experiment.at(self.step)

    def _advance(self, steps: int) -> None:
        raise NotImplementedError

    def _reconfigure(self) -> None:
        self._call("follow", self.experiment)

    def snapshot(self) -> Any:
        return self._call("snapshot")

    def results(self) -> Results:
        return self._call("results")

    def save(self) -> Checkpoint:
        if not (self._hosts and self._hosts[0].end.alive):
            return Checkpoint(self.step, None)
        host, key = self._hosts[0], next(self._keys)
        dropped = [self._dropped.pop() for _ in range(len(self._dropped))]
        is_kept = host.call(_save, key, dropped, progress=self.progress)
        return Checkpoint(self.step, _Saved(host, key, self._dropped) if is_kept else None)

    def restore(self, checkpoint: Checkpoint) -> None:
        self.step, self.settings = checkpoint.step, self.experiment.at(checkpoint.step)
        host = checkpoint.state and checkpoint.state.host()
        if host in self._hosts and host.end.alive and checkpoint.state.key in host.call(_kept):
            host.call(_restore, checkpoint.state.key, progress=self.progress)
        else:
            self._begin()


def _give_back(hosts: list[Host]) -> None:
    while hosts:
        hosts.pop().give_back()


def _begin(start: Start, experiment: Experiment, threads: int, step: int) -> int:
    here["checkpoints"], here["simulation"] = {}, None
    simulation = here["simulation"] = start(experiment, threads, report)
    simulation.advance(step)
    return simulation.state_bytes


def _call(name: str, threads: int, *arguments: Any) -> Any:
    here["simulation"].threads = threads
    return getattr(here["simulation"], name)(*arguments)


def _save(key: int, dropped: list[int]) -> bool:
    for each in dropped:
        here["checkpoints"].pop(each, None)
    with suppress(Exception):  # An instance that holds a generator, say, is replayed instead.
        here["checkpoints"][key] = here["simulation"].save()
    return key in here["checkpoints"]


def _kept() -> set[int]:
    return set(here["checkpoints"])


def _restore(key: int) -> None:
    here["simulation"].restore(here["checkpoints"][key])
