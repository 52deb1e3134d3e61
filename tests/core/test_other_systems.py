"""What differs on Windows and macOS, as far as it can be seen on any system."""

from types import SimpleNamespace

import pytest

from antomata.models.automata.stepping import take_steps
from antomata.models.core.errors import InputError
from antomata.models.experiments.store.files import read_experiment
from antomata.models.jit.cache import KernelCache


def test_a_path_with_backslashes_is_found(tmp_path):
    (tmp_path / "a.toml").write_text("kind = 'transfer'\ntarget.map = 'maps\\towns.csv'")
    assert read_experiment(tmp_path / "a.toml").target.map == str(tmp_path / "maps" / "towns.csv")


@pytest.mark.parametrize("path", [r"C:\Users\Ada\towns.csv", r"D:\maps\a.csv"])
def test_a_windows_path_in_double_quotes_gets_a_hint(tmp_path, path):
    (tmp_path / "a.toml").write_text(f'kind = "transfer"\ntarget.map = "{path}"')
    with pytest.raises(InputError, match="single quotes"):
        read_experiment(tmp_path / "a.toml")


def test_kernels_suit_every_release_of_macos_and_no_other_processor():
    def key(triple):
        codegen = SimpleNamespace(magic_tuple=lambda: (triple, "generic", "+neon"))
        return KernelCache(take_steps.py_func)._index_key((), codegen)

    assert key("arm64-apple-darwin24.6.0") == key("arm64-apple-darwin25.1.0")
    assert key("arm64-apple-darwin24.6.0") != key("x86_64-apple-darwin24.6.0")
