import os
import threading
from dataclasses import fields, is_dataclass
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from hypothesis import settings

from antomata.models.core.own.code import LOADED

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def no_users_data(tmp_path_factory):
    """Keep fixtures of every scope away from the user's preferences and learned sources."""
    os.environ["ANTOMATA_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """Keep tests away from each other's."""
    monkeypatch.setenv("ANTOMATA_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def no_users_methods():
    yield
    LOADED.clear()


@pytest.fixture(scope="session")
def shared_maps():
    folder = Path(__file__).parents[2] / "shared" / "maps"
    if not folder.is_dir():
        pytest.skip("TSPLIB and the sample city files (../shared/maps) are not ours to ship")
    return folder


@pytest.fixture(scope="session")
def contents():
    """A snapshot as nested lists of plain values and arrays, without the times."""

    def unpack(value):
        if isinstance(value, dict):
            return {key: unpack(each) for key, each in value.items() if key != "seconds"}
        if isinstance(value, list | tuple):
            return [unpack(each) for each in value]
        if is_dataclass(value):
            return [unpack(getattr(value, each.name)) for each in fields(value)]
        return value

    return unpack


@pytest.fixture
def local_site(tmp_path, monkeypatch):
    """The address of a web server on this computer, which serves `tmp_path`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
        thread.join()
