"""The tuner beside Optuna, on random noisy problems. It needs optuna, and for `gp` also torch.

uv run --with optuna,torch -m benchmarks.tuner ours tpe gp [--seed N] [--problems N]
"""

from argparse import ArgumentParser
from time import perf_counter

import numpy as np

SHAPES = (
    lambda z: np.exp(-(z**2).sum(-1) / 2),
    lambda z: 1 / (1 + (z**2).sum(-1)),
    lambda z: np.exp(-np.sqrt((z**2).sum(-1) + 0.05) / 1.3),
    lambda z: np.exp(-(z**2).sum(-1) / 8) * (0.8 + 0.2 * np.cos(2.5 * z).mean(-1)),
    lambda z: np.maximum(1 - (z**2).sum(-1) / 9, 0),
)


class Problem:
    """A turned and stretched peak in the unit cube, with real or yes-or-no results."""

    def __init__(self, number, seed):
        self.rng = rng = np.random.default_rng([seed, number])
        size, self.binary = 1 + number % 4, number // 4 % 3 == 2
        self.names, self.shape = list("abcd")[:size], SHAPES[number % 5]
        self.trials = int(rng.choice([300, 600] if self.binary else [60, 120, 250]))
        self.top, self.noise = rng.uniform(0.15, 0.85, size), rng.uniform(0.03, 0.15)
        turn = np.linalg.qr(rng.normal(size=(size, size)))[0]
        self.axes = turn / (rng.uniform(0.1, 0.22, size) * size**0.4)
        self.best = self.truth(dict(zip(self.names, self.top, strict=True)))

    def truth(self, setting):
        point = np.array([setting[name] for name in self.names])
        return 0.1 + 0.75 * self.shape((point - self.top) @ self.axes)

    def result(self, setting):
        value = self.truth(setting)
        return float(
            self.rng.random() < value if self.binary else self.rng.normal(value, self.noise)
        )


def ours(problem):
    import antomata

    tuner = antomata.Tuner(dict.fromkeys(problem.names, (0, 1)), binary=problem.binary)
    for _ in range(problem.trials):
        tuner.tell(setting := tuner.ask(), problem.result(setting))
    advice = tuner.advice
    holds = advice.low <= problem.truth(advice.setting) <= advice.high
    return [each.setting for each in tuner.trials], advice.setting, holds


def _optuna(problem, sampler):
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(
        direction="maximize", sampler=getattr(optuna.samplers, sampler)(seed=1)
    )
    for _ in range(problem.trials):
        trial = study.ask()
        study.tell(
            trial, problem.result({name: trial.suggest_float(name, 0, 1) for name in problem.names})
        )
    return [each.params for each in study.trials], study.best_params, np.nan


def suggestion_time():
    import antomata

    rng = np.random.default_rng(1)
    for size in (1, 6):
        tuner, times = antomata.Tuner({f"p{at}": (0, 1) for at in range(size)}), []
        for point in rng.random((1000, size)):
            tuner.tell(
                {f"p{at}": each for at, each in enumerate(point)},
                rng.normal(-np.sum((point - 0.4) ** 2), 0.1),
            )
        for _ in range(20):
            began, setting = perf_counter(), tuner.ask()
            times.append(1000 * (perf_counter() - began))
            tuner.tell(setting, rng.normal(0, 0.1))
        print(f"{size} parameters: median {np.median(times):.0f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    samplers = {"tpe": "TPESampler", "gp": "GPSampler"}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tuners", nargs="+", choices=["ours", *samplers, "time"])
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--problems", type=int, default=60)
    parser.add_argument("--most", type=int, default=600, help="the most trials of a problem")
    arguments = parser.parse_args()
    for name in arguments.tuners:
        if name == "time":
            suggestion_time()
            continue
        rows, began = [], perf_counter()
        for number in range(arguments.problems):
            problem = Problem(number, arguments.seed)
            problem.trials = min(problem.trials, arguments.most)
            tried, best, holds = (
                ours(problem) if name == "ours" else _optuna(problem, samplers[name])
            )
            losses = problem.best - np.array([*map(problem.truth, tried), problem.truth(best)])
            rows.append([losses[:-1].mean(), losses[-1], holds, problem.trials])
        way, advice, holds, trials = np.mean(rows, axis=0)
        pace = 1000 * (perf_counter() - began) / trials / len(rows)
        print(f"{name}: regret {way:.4f}, of the advice {advice:.4f}")
        print(f"  Intervals hold {holds:.0%}. A trial takes {pace:.1f} ms.", flush=True)
