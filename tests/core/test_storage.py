import errno
import os

import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.storage import decode, read_text, write_file


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("City,x\nMië Vödö-Taçdüsô,34.26\n", "utf-8"),
        ("x,y\n−1,2\n", "utf-8"),
        ("name\tx\nDépôt\t1\n", "utf-16"),
        ("name,x\nDépôt,1\nCafé Nord,2\n", "utf-8-sig"),
        ("name;x\nDépôt;1\nCafé Nord;2\nÉglise;3\n", "cp1252"),
        ("城市,经度\n西安,108.94\n北京,116.41\n上海,121.47\n", "gbk"),
    ],
)
def test_text_comes_back_as_it_was_typed(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_full_disk_is_named_and_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "work.toml"
    write_file(path, "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"work\.toml: No space left"):
        write_file(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes and file modes")
def test_saving_keeps_a_file_private_and_replaces_no_pipe(tmp_path):
    private, pipe = tmp_path / "private.toml", tmp_path / "pipe"
    private.touch(0o600)
    write_file(private, "new")
    assert (private.read_text(), private.stat().st_mode & 0o777) == ("new", 0o600)
    os.mkfifo(pipe)
    with pytest.raises(InputError, match="not an ordinary file"):
        write_file(pipe, "new")
    assert pipe.is_fifo()


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "large.txt"
    path.write_bytes(b"x" * (2**20 + 1))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_text(path, 2**20)
