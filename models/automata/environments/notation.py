"""A formula as people type it, in a notebook, a spreadsheet or by hand, in Python's notation."""

import re
import unicodedata

from antomata.models.core.errors import InputError

_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "π": "pi", "≤": "<=", "≥": ">="}
)
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
_HEAD = re.compile(r"^((?![xn]\b)[a-z]\w{0,9}( ?\([a-z, ]*\))? ?)?=(?!=) ?")
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z_]\w*|\*\*|[<>=!]=|<>|\S")
_KEYWORDS = {"if", "else", "and", "or"}


def as_python(text: str) -> str:
    plain = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub(r"^(\g<0>)", text))
    plain = " ".join(plain.translate(_TYPOGRAPHY).lower().replace("^", "**").split())
    if plain.startswith("="):
        _check_spreadsheet(plain)
    plain = re.sub(r"\b(np|numpy|math)\.", "", _HEAD.sub("", plain)).replace("pi()", "pi")
    if ";" in plain:  # Then the comma is the decimal mark.
        plain = plain.replace(",", ".").replace(";", ",")
    plain = re.sub(r"\b(if|and|or)\((?=[^()]*(\([^()]*\)[^()]*)*[,(])", r"\1_(", plain)
    return " ".join(_with_products(_TOKEN.findall(plain)))


def _check_spreadsheet(plain: str) -> None:
    if re.search(r"\blog ?\(", plain):
        raise InputError("A spreadsheet's LOG has base 10, and ours has base e. Write LN or LOG10.")
    if re.search(r"[=(,;*/] ?- ?(\w+|\([^()]*\)) ?\*\*", plain):
        raise InputError("A spreadsheet reads -x^2 as (-x)^2. Write that, or -(x^2).")


def _with_products(tokens: list[str]) -> list[str]:
    """Write out the products that are only implied, and |x| as abs(x)."""
    written, bars, follows_value = list[str](), 0, False
    for token in tokens:
        closes = token == ")" or (token == "|" and follows_value and bars > 0)
        is_number, is_word = token[-1].isdigit() and not token[0].isalpha(), token[0].isalpha()
        opens = not closes and (token in "(|" or (is_word and token not in _KEYWORDS))
        if follows_value and opens:
            if written[-2:-1] in (["/"], ["**"]) and token not in "(|":
                part = "".join([*written[-3:], token]).replace("**", "^")
                raise InputError('"{part}" can be read in two ways. Add brackets.', part=part)
            written.append("*")
        bars += (token == "|") * (-1 if closes else 1)
        written.append({"|": ")" if closes else "abs(", "=": "==", "<>": "!="}.get(token, token))
        follows_value = closes or is_number or token in ("x", "n", "y", "c", "e", "pi")
    return written
