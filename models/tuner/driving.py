"""Running a command for each trial, without a shell."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from threading import Event, Timer
from time import perf_counter
from typing import IO

import psutil

from antomata.models.core.errors import InputError
from antomata.models.core.processes import NO_WINDOW, kill_descendants
from antomata.models.core.settings import Settings, setting
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.tuner.adviser import Trial
from antomata.models.tuner.space import Setting
from antomata.models.tuner.study import Design, TuningStudy
from antomata.models.tuner.table import MAX_TRIALS

_TAIL_BYTES = 4096
_LOOK_SECONDS = 0.05


@dataclass(frozen=True, kw_only=True)
class Effort(Settings):
    trials: int = setting(
        60, "Trials", "How many the study is to have in all.", minimum=1, maximum=MAX_TRIALS
    )
    jobs: int = setting(
        1, "At once", "How many commands run at the same time.", minimum=1, maximum=256
    )
    timeout: float = setting(
        3600.0,
        "Timeout, s",
        "A trial that takes longer is stopped, and has failed.",
        above=0,
        maximum=1e6,
    )


def check_command(design: Design, command: Sequence[str]) -> None:
    for each in design.ranges:
        if not any(f"{{{each.name}}}" in word for word in command):
            raise InputError(
                "The command must have {place} where the value goes.", place=f"{{{each.name}}}"
            )
    if "{" not in command[0] and not shutil.which(command[0]):
        raise InputError('The program "{name:.80}" was not found.', name=command[0])


def drive(study: TuningStudy, effort: Effort, progress: Progress) -> None:
    """Run trials until the study has enough. Cancelling stops those under way, and records none."""
    check_command(study.design, study.design.command)
    stopped, processes = Event(), set[subprocess.Popen[bytes]]()
    running: dict[Future[Trial], Setting] = {}
    with ThreadPoolExecutor(effort.jobs) as pool:
        try:
            while running or len(study.trials) < effort.trials:
                done, failed = len(study.trials), sum(each.result is None for each in study.trials)
                doing = Message(
                    "Trials: {done:,} of {total:,}, failed: {failed:,}",
                    done=done,
                    total=effort.trials,
                    failed=failed,
                )
                progress(doing, done / effort.trials)
                while len(running) < min(effort.jobs, effort.trials - done):
                    asked = study.ask()
                    running[pool.submit(_try, study, asked, effort.timeout, processes, stopped)] = (
                        asked
                    )
                for future in wait(running, _LOOK_SECONDS, FIRST_COMPLETED).done:
                    study.add(future.result())
                    del running[future]
        finally:
            stopped.set()
            for process in list(processes):
                _kill(process)
            for asked in running.values():
                study.give_up(asked)


def _try(
    study: TuningStudy,
    setting: Setting,
    timeout: float,
    processes: set[subprocess.Popen[bytes]],
    stopped: Event,
) -> Trial:
    design, words = study.design, study.design.command
    for name, value in setting.items():
        words = tuple(word.replace(f"{{{name}}}", repr(value)) for word in words)
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = perf_counter()
        try:
            # In a session of its own, Ctrl-C does not reach it and pass for a failure.
            process = subprocess.Popen(
                words,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                start_new_session=True,
                creationflags=NO_WINDOW,
            )
        except (OSError, ValueError) as error:
            return study.trial(setting, None, str(error))
        processes.add(process)
        (alarm := Timer(0 if stopped.is_set() else timeout, _kill, [process])).start()
        status, seconds = process.wait(), perf_counter() - began
        alarm.cancel()
        processes.discard(process)
        printed, complaint = _last_line(output), _last_line(errors)
    if seconds >= timeout:
        return study.trial(setting, None, f"timed out after {timeout:g} s")
    if design.binary or (design.time and not status):
        return study.trial(setting, seconds if design.time else not status)
    if status:
        return study.trial(setting, None, f"exit status {status}: {complaint}".rstrip(": "))
    with suppress(ValueError, InputError):
        return study.trial(setting, float(printed), "printed nan")
    return study.trial(setting, None, f"its last line is not a finite number: {printed}")


def _last_line(file: IO[bytes]) -> str:
    file.seek(max(file.seek(0, 2) - _TAIL_BYTES, 0))
    text = re.sub(r"\x1b\[[0-9;]*m", "", file.read().decode(errors="replace"))
    return "".join(filter(str.isprintable, "".join(text.strip().splitlines()[-1:])))


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(psutil.Error):
        kill_descendants(psutil.Process(process.pid))
    process.kill()
