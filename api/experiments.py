"""`antomata.run`."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from antomata.models.core.errors import Cancelled, InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import BUNDLED, with_paths
from antomata.models.core.own.authoring import code_of
from antomata.models.core.own.code import MethodCode, own_methods, with_newest_code
from antomata.models.core.own.loading import own_files, read_methods
from antomata.models.core.registry import add_methods, laboratory_for
from antomata.models.core.settings.keys import with_values
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.run.batch import Batch
from antomata.models.experiments.run.cluster import Cluster
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.run.tuning import tuned
from antomata.models.experiments.run.workers import Workers
from antomata.models.experiments.store.files import experiment_from, find_experiment, preset_paths
from antomata.models.experiments.store.folder import EXPERIMENT, compare_with_folder
from antomata.models.experiments.store.results import BatchResults
from antomata.options import File, Options, plain, roles
from antomata.results import Results
from antomata.watching import Interrupted, note, watched


def run(
    experiment: File | Mapping[str, Any],
    *,
    seed: int | None = None,
    method: File | type | Sequence[File | type] = (),
    map: File | None = None,
    columns: str | Sequence[str] = (),
    encoding: str = "",
    threads: int | None = None,
    out: File | None = None,
    per_step: bool = False,
    scheduler: str | None = None,
    quiet: bool = False,
) -> Results:
    """Run an experiment, as the command `antomata run` does.

    Args:
        experiment: A preset's name, an experiment file, a results folder, or a dict that is
            shaped like the file. Paths in a dict are relative to the working folder.
        seed: Replaces the experiment's seed.
        method: A `Learner` or `Solver` class of your own, a file with one, or a list of them.
            A file's code is run. The method joins an experiment that does not name it.
        map: Replaces the map that a transfer experiment draws its cities from.
        columns: What each column of `map` holds, such as "name,latitude,longitude".
        encoding: The encoding of `map`, such as "gb18030".
        threads: How many threads compute. By default there is one for each core.
        out: A results folder to write as the runs finish, or to complete.
        per_step: Whether `out` also gets every run's curves.
        scheduler: The address of a Dask cluster to compute on.
        quiet: Whether to keep progress and notes off standard error.

    Raises:
        InputError: The experiment, or a file that it reads, is not usable.
        Interrupted: Ctrl-C was pressed. Its `result` holds the runs so far.

    Example:
        >>> results = antomata.run({"kind": "automata", "runs": 20, "steps": 5000})
        >>> len(results.runs["regret"])
        20
    """
    if per_step and not out:
        raise InputError("--per-step writes into a results folder. Name one with --out.")
    if (columns or encoding) and not map:
        raise InputError("--columns and --encoding say how to read a map. Name one with --map.")
    name = "" if isinstance(experiment, Mapping) else os.fspath(experiment)
    file = _experiment_file(name)
    loaded = _load(method, quiet)
    found = _joined(
        with_newest_code(find_experiment(file) if name else _from_dict(experiment)), loaded
    )
    if map:
        path = str(map) if str(map).startswith(BUNDLED) else str(Path(map).absolute())
        found = laboratory_for(found.kind).with_map(found, path, roles(columns), encoding)
    with in_file(name):
        plan = _plan(found, seed, has_map=bool(map))
    if plan.left_out:
        note(f"{len(plan.left_out):,} pairs of values are left out. {plan.left_out[0]}", quiet)
    count = Options(threads=threads).thread_count
    make_workers = partial(Cluster, scheduler) if scheduler else partial(Threads, count)
    with watched(quiet) as (progress, _):
        try:
            plan = tuned(plan.holding_inputs(), make_workers, progress)
        except Cancelled:
            raise Interrupted(Results(BatchResults(plan), 0.0)) from None
    batch, workers = Batch(BatchResults(plan)), make_workers()
    home = Path(file).parent if Path(file).name == EXPERIMENT else None
    is_at_home = bool(out and home and Path(out).exists() and home.samefile(out))
    if out:
        _resume(batch, Path(out), is_at_home, quiet)
    _compute(batch, workers, name, quiet)
    if out and batch.results.runs:
        batch.write_report(per_step)
        note(f"Report: {Path(out) / 'report.html'}", quiet)
    if home and not is_at_home and (comparison := compare_with_folder(batch.results, home)):
        note(comparison, quiet)
    if not batch.results.complete:
        raise Interrupted(_so_far(batch, workers, quiet))
    return Results(batch.results, batch.seconds)


def _load(given: Any, quiet: bool) -> list[MethodCode]:
    """Load the user's methods folder, and then return the methods that were `given`."""
    for path in own_files():
        try:
            add_methods(read_methods(path))
        except InputError as error:
            note(f"Left out: {error}", quiet)
    codes = []
    for each in [given] if isinstance(given, str | os.PathLike | type) else given:
        codes += [code_of(each)] if isinstance(each, type) else read_methods(Path(each))
    add_methods(codes)
    return codes


def _joined(experiment: Experiment, codes: list[MethodCode]) -> Experiment:
    """Add each class, and the methods of each file, unless the experiment uses one of them."""
    used = {each.own.defined or each.own.path for each in own_methods(experiment)}
    fitting = [code for code in codes if code.kind == experiment.kind]
    if codes and not fitting:
        with in_file(codes[0].path):
            raise InputError("This method is for {kind} experiments.", kind=codes[0].kind)
    laboratory = laboratory_for(experiment.kind)
    added = [
        laboratory.own_type(code)() for code in fitting if (code.defined or code.path) not in used
    ]
    return with_values(experiment, {experiment.methods_key: (*experiment.methods, *added)})


def _experiment_file(name: str) -> str:
    in_folder = Path(name) / EXPERIMENT
    return str(in_folder) if name and name not in preset_paths() and in_folder.is_file() else name


def _from_dict(table: Any) -> Experiment:
    return with_paths(experiment_from(plain(table or {})), lambda path: str(Path(path).absolute()))


def _plan(experiment: Experiment, seed: int | None, has_map: bool) -> Plan:
    plan = make_plan(experiment if seed is None else replace(experiment, seed=seed))
    swept = {axis.key for axis in plan.axes}
    if seed is not None and "seed" in swept:
        raise InputError("This experiment sweeps the seed. Leave out --seed.")
    if has_map and "target.map" in swept:
        raise InputError("This experiment sweeps the map. Leave out --map.")
    return plan


def _resume(batch: Batch, folder: Path, is_named_to_run: bool, quiet: bool) -> None:
    batch.keep_in(folder, accept_edited_code=is_named_to_run)
    if done := batch.results.runs:
        note(f"{folder} has {done:,} of {batch.results.plan.runs:,} runs already.", quiet)
    if caveat := batch.results.caveat():
        note(f"{caveat} To compute them again, name a new folder.")


def _compute(batch: Batch, workers: Workers, name: str, quiet: bool) -> None:
    with watched(quiet) as (progress, _), suppress(Cancelled):
        try:
            batch.run(workers, progress)
        except InputError as error:
            error.file = error.file or (name if error.key else "")
            raise


def _so_far(batch: Batch, workers: Workers, quiet: bool) -> Results:
    """Return the finished runs or, if there are none, the runs under way as they stand."""
    results = batch.results
    if not results.runs and (unfinished := workers.unfinished()):
        block, step = unfinished
        note(f"Interrupted. These results are of the first {step:,} steps.", quiet)
        return Results(results.including([block]), batch.seconds, step)
    note(f"Interrupted after {results.runs:,} of {results.plan.runs:,} runs.", quiet)
    return Results(results, batch.seconds)
