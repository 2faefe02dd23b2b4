"""Bytes as text that survives a chat app, and back. No version of links may change this."""

import re
import string
import zlib

from inkytable.core.errors import LinkError

MARK = "inkyG"
MOST_CHARACTERS = 100_000

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_LENGTH_DIGITS = 3
_BLOCK_BYTES, _BLOCK_DIGITS = 32, 43  # 62**43 is just over 256**32
_CHECKSUM_BYTES = 4
_RUN = 150  # characters between hyphens, as chat apps break longer runs
# What mail and chat apps put into a link: escapes, line breaks, quote marks and the like.
_NOISE = re.compile(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z]")
_MARKS = re.compile(f"(#?)({f'(?:{_NOISE.pattern})*+'.join(MARK)})")
_MOST_MARKS = 12  # that are tried in one text


def seal(data: bytes) -> str:
    data += zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)
    blocks = [data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES)]
    body = "".join(_digits(int.from_bytes(block), _width(len(block))) for block in blocks)
    text = MARK + _digits(len(data), _LENGTH_DIGITS) + body
    return "-".join(text[start : start + _RUN] for start in range(0, len(text), _RUN))


def unseal(text: str) -> bytes:
    """The bytes of the first whole link in this text. A shortened preview may come before it."""
    if len(text) > MOST_CHARACTERS:
        raise LinkError(
            "This is too long for a link: over {most:,} characters.", most=MOST_CHARACTERS
        )
    # A mark after "#" is the surest. Ordinary words, such as "inky Game", can spell one too.
    marks = sorted(_MARKS.finditer(text), key=lambda mark: (mark[1] != "#", mark[2] != MARK))
    refusals = []
    for mark in marks[:_MOST_MARKS]:
        try:
            return _opened(_NOISE.sub("", text[mark.end() :]))
        except LinkError as error:
            refusals.append(error)
    if refusals:
        raise refusals[0]
    raise LinkError("This is not an Inky Table save or link, or its start is missing.")


def _opened(rest: str) -> bytes:
    """The digits after a mark. They state their length, so any text may follow."""
    size, digits = _number(rest[:_LENGTH_DIGITS]), rest[_LENGTH_DIGITS:]
    blocks, last = divmod(size, _BLOCK_BYTES)
    if len(rest) < _LENGTH_DIGITS + blocks * _BLOCK_DIGITS + _width(last):
        raise LinkError("This link was cut short. Copy all of it, or ask for it again.")
    try:
        data = b"".join(
            _number(digits[index * _BLOCK_DIGITS :][: _width(count)]).to_bytes(count)
            for index, count in enumerate([_BLOCK_BYTES] * blocks + [last])
        )
    except OverflowError:
        data = b""
    data, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if not data or checksum != zlib.crc32(data).to_bytes(_CHECKSUM_BYTES):
        raise LinkError("This link was altered or cut short on its way. Ask for it again.")
    return data


def _width(count: int) -> int:
    return -(-count * _BLOCK_DIGITS // _BLOCK_BYTES)


def _digits(number: int, width: int) -> str:
    base = len(_DIGITS)
    return "".join(_DIGITS[number // base**place % base] for place in reversed(range(width)))


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _VALUES[digit]
    return number
