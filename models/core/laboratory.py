"""The interface through which a laboratory and its methods plug in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, cast, get_args

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.figures import Curves, Scatter
from antomata.models.core.own.code import LOADED, MethodCode, OwnMethod, method_type
from antomata.models.core.results import Measure, Outcome
from antomata.models.core.settings import Method, Parameter
from antomata.models.core.simulation import Simulation
from antomata.models.core.text import Message, mark
from antomata.models.core.work import Progress


class Laboratory[E: Experiment]:
    """All that experiments, commands and reports know about one kind of experiment.

    The three arguments are enough to run, sweep, store and report it. A subclass overrides the
    rest to say more.
    """

    adapter: ClassVar[type[OwnMethod] | None] = None
    """The method that runs a user's class."""
    score_title: ClassVar[str] = mark("Score")
    loss_key: ClassVar[str] = ""
    """The positive measure that tuning lowers, and that results from elsewhere give."""
    baseline_without_sources: ClassVar[str] = ""
    """The method against which the gain from sources is measured."""
    default_runs: ClassVar[int] = 30
    """How many repeats a new sweep gets."""
    preferred_sweep: ClassVar[str] = ""
    """A new sweep varies the first setting whose key ends in this."""
    table_titles: ClassVar[Mapping[str, str]] = {}
    """What the experiment's tables are called in the names of swept settings."""
    source_titles: ClassVar[Mapping[str, str]] = {}
    """The titles of what is measured of each source task, if the laboratory has sources."""
    trace_columns: ClassVar[Sequence[str]] = ()
    """The names of the arrays that `trace` yields, if the laboratory keeps a trace."""
    report_note: ClassVar[str] = ""
    """What a reader must know to interpret the statistics."""

    def __init__(
        self,
        experiment_type: type[E],
        simulation_type: type[Simulation[E, Any]],
        methods: Iterable[type[Method]],
    ) -> None:
        self.experiment_type = experiment_type
        self.simulation_type = simulation_type
        self.shipped = {method.name: method for method in methods}
        """The laboratory's own methods by name, in the order of their colours."""

    @property
    def methods(self) -> dict[str, type[Method]]:
        """Every method by name: those that ship, and then those that the user has loaded."""
        loaded = [each for each in list(LOADED.values()) if each.kind == self.experiment_type.kind]
        methods = self.shipped.copy()
        for code in loaded:
            try:
                methods[code.name] = self.own_type(code)
            except InputError:  # A notebook goes on after the class has been put right.
                del LOADED[code.kind, code.name]
                raise
        return methods

    def own_type(self, code: MethodCode) -> type[OwnMethod]:
        """Return the class of the settings of a user's method."""
        with in_file(code.path):
            if code.name in self.shipped or self.adapter is None:
                raise InputError(
                    '"{name}" is the name of a method that ships. Choose another.', name=code.name
                )
        return method_type(cast(Any, self.adapter), code)

    def measured(self, experiment: E, outcomes: Sequence[Outcome]) -> Sequence[Outcome]:
        """Add the measures that are worked out afterwards, to all outcomes of one problem."""
        return outcomes

    def scale_free(self, measure: Measure) -> Measure:
        """Return the measure that stands for this one where problems are taken together."""
        return measure

    def unseen_problems(self, experiment: E, seed: int) -> list[dict[str, Any]]:
        """Return, for each of a few problems drawn from `seed`, the changes that lead to it."""
        return [{}]

    def score(self, experiment: E, outcome: Outcome) -> float:
        """Return a number that compares across problems, and of which less is better."""
        measure = experiment.measures[0]
        return float(outcome.values[measure.key].mean()) * (1 if measure.lower_is_better else -1)

    def start(self, experiment: E, threads: int, progress: Progress) -> Simulation[E, Any]:
        return self.simulation_type(experiment, threads, progress)

    def chunk_sizes(self, experiments: Iterable[E]) -> Iterator[int]:
        """Yield for each experiment how many runs to compute together, or refuse its inputs."""
        return (experiment.runs for experiment in experiments)

    def describe(self, experiment: E) -> list[Message]:
        """Say in a few words what the methods are tried on."""
        return []

    def illustrate(self, experiment: E) -> Sequence[Curves | Scatter]:
        """Return pictures of what the methods are tried on, for a report."""
        return []

    def trace(self, snapshot: Any) -> Iterator[Sequence[Any]]:
        """Yield for each method the arrays of what its first run did at each step."""
        return iter(())

    def is_worth_sweeping(self, experiment: E, key: str, parameter: Parameter) -> bool:
        """Say whether the window should list this setting among those to sweep."""
        is_hidden = parameter.show == "never" and key != "seed"
        return not (is_hidden or Ellipsis in get_args(parameter.type) or parameter.name == "name")

    def proposed_values(self, parameter: Parameter, value: Any) -> Sequence[Any]:
        """Return values to sweep, where multiples of the present `value` would not do."""
        return ()

    def without_files(self, experiment: E, keys: list[str]) -> dict[str, Any]:
        """Return the changes that let the experiment do without the files that `keys` name."""
        return dict.fromkeys(keys, "")

    def with_map(self, experiment: E, path: str, columns: Sequence[str], encoding: str) -> E:
        """Return the same experiment on the cities of another file."""
        raise InputError("--map is for transfer experiments, and this one has no map.")
