"""What kind of file some content is. The content tells the kind, and the file's name does not."""

import gzip
import io
import re
import zlib

from antomata.models.core.errors import InputError
from antomata.models.core.storage import decode
from antomata.models.tabular.columns import LEGACY, Roles
from antomata.models.tabular.delimited import split_text
from antomata.models.tabular.sheet import IsHeading, Sheet
from antomata.models.tabular.workbooks import is_workbook, split_workbook

_JSON = r'\A[\s\x1e\[]*+\{\s*+["\']'
_OTHER_FORMATS = {
    "GeoJSON": rf'{_JSON}.*"(?:Feature|FeatureCollection|Point|MultiPoint|LineString|Polygon)"',
    "JSON": rf'{_JSON}|\A\s*+\[\s*+\[\s*+"',
    "KML": r"\A\s*+(?=<).*<(?:\w+:)?kml\b",
    "GPX": r"\A\s*+(?=<).*<gpx\b",
    "HTML": r"\A\s*+(?=<).*<(?:html|table)\b",
    "XML": r"\A\s*+<[?!a-z][^<>]*+>\s*+<",
    "PDF": r"\A%PDF-",
    "WKT": r"(?-i:\b(?:MULTI)?(?:POINT|LINESTRING|POLYGON))[ ZM]*\(+ ?-?[\d.]+ -?\d",
}


def unpack(content: bytes, max_bytes: int) -> bytes:
    """What gzipped content holds. Other content is returned as it is."""
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(max_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError("This gzip file is damaged or cut short.") from error
    if len(content) > max_bytes:
        maximum = max_bytes // 2**20
        raise InputError("Unpacked, it is larger than the limit of {maximum} MB.", maximum=maximum)
    return content


def open_content(content: bytes, encoding: str, max_bytes: int) -> str | bytes:
    """The text of a file, or its bytes if it is a workbook. Either may be gzipped."""
    content = unpack(content, max_bytes)
    return content if is_workbook(content) else decode(content, encoding)


def format_of(text: str) -> str:
    """Return the name of a text's format, or nothing if it may be a plain table."""
    start, flags = text[:4000].lstrip("\ufeff"), re.DOTALL | re.IGNORECASE
    return next(
        (name for name, sign in _OTHER_FORMATS.items() if re.search(sign, start, flags)), ""
    )


def read_sheet(content: str | bytes, is_heading: IsHeading, columns: Roles) -> Sheet:
    """The cells of what `open_content` gave. Text in a format other than a table is refused."""
    legacy = columns == LEGACY
    if isinstance(content, bytes):
        return split_workbook(content, is_heading, keep_errors=not legacy)
    if not legacy and (name := format_of(content)) not in ("", "WKT"):
        raise InputError(
            "This is {format}, which Antomata does not read here. Save it as a table, such as CSV.",
            format=name,
        )
    return split_text(content, is_heading)
