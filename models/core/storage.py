"""Where the program keeps things, how it reads text, and how it never leaves half a file."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from charset_normalizer import from_bytes
from platformdirs import PlatformDirs

from antomata.models.core.errors import InputError, in_file

_FOLDERS = PlatformDirs("antomata", appauthor=False)
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def cache_folder() -> Path:
    """Return the folder for what can be computed again. ANTOMATA_CACHE moves it."""
    return Path(os.environ.get("ANTOMATA_CACHE") or _FOLDERS.user_cache_dir)


def data_folder() -> Path:
    """Return the folder of preferences, learned sources, lessons and recovered work."""
    return Path(os.environ.get("ANTOMATA_DATA") or _FOLDERS.user_data_dir)


def read_bytes(path: Path, maximum: int) -> bytes:
    """The content of a file, which is refused if it has more than `maximum` bytes."""
    with in_file(path), path.open("rb") as file:
        return within_limit(file.read(maximum + 1), maximum)


def within_limit(content: bytes, maximum: int) -> bytes:
    if len(content) > maximum:
        raise InputError(
            "The file is larger than the limit of {maximum} MB.", maximum=maximum // 2**20
        )
    return content


def decode(content: bytes, encoding: str = "") -> str:
    """Text in `encoding`, or else as it is usually saved in Western languages or Chinese."""
    if encoding:
        try:
            return content.decode(encoding)
        except LookupError:
            raise InputError(
                '"{name:.40}" is not an encoding. Try utf-8, gb18030 or cp1252.', name=encoding
            ) from None
        except ValueError:
            raise InputError("This is not text in the encoding {name}.", name=encoding) from None
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100.0)
    if not matches:
        raise InputError("This is not a text file.")
    # The library ranks by language, which a list of names does not have.
    return str(min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset))


def read_text(path: Path, maximum: int) -> str:
    with in_file(path):
        return decode(read_bytes(path, maximum))


def write_file(path: Path, content: bytes | str) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file whole."""
    with in_file(path):
        target = path.resolve()
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise InputError("This is read-only, or is not an ordinary file. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{uuid4().hex}.part")
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
