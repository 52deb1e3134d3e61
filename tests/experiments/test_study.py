import os
from dataclasses import replace

from antomata.models.core.work import silent
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.run.study import Study, latest_folder
from antomata.models.experiments.store.files import parse_experiment, read_experiment


def finished(experiment):
    study = Study.of(make_plan(experiment))
    study.resume(silent)
    return study


def test_only_the_last_ten_experiments_are_kept():
    experiment = parse_experiment('kind = "automata"\nsteps = 5')
    paths = []
    for seed in range(12):
        paths.append(finished(replace(experiment, seed=seed)).path)
        os.utime(paths[-1], (seed, seed))
    assert [path.exists() for path in paths] == [False] * 2 + [True] * 10
    assert latest_folder() == paths[-1]


def test_a_changed_file_is_never_answered_with_old_runs(files):
    experiment = replace(read_experiment(files["automata"]), steps=50)
    finished(experiment)
    (files["automata"].parent / "data" / "curve.csv").write_text("0,1\n1,1\n")
    sample = next(finished(experiment).results.samples())
    assert set(sample.outcome.values["success_rate"]) == {1}
