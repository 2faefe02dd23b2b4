"""Dropping exports from a WebAssembly module. A browser wraps each one at every start."""

from collections.abc import Container
from io import BytesIO

_HEADER = 8  # bytes
_EXPORTS = b"\x07"  # the id of that section


def exporting_only(module: bytes, names: Container[str]) -> bytes:
    source = BytesIO(module)
    parts = [source.read(_HEADER)]
    while section := source.read(1):
        body = source.read(_read_number(source))
        body = _filtered(body, names) if section == _EXPORTS else body
        parts += section, _number(len(body)), body
    return b"".join(parts)


def _filtered(section: bytes, names: Container[str]) -> bytes:
    source, kept = BytesIO(section), []
    for _export in range(_read_number(source)):
        name, kind, index = source.read(_read_number(source)), source.read(1), _read_number(source)
        if name.decode() in names:
            kept.append(_number(len(name)) + name + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(source: BytesIO) -> int:
    """LEB128: seven bits to a byte, the lowest first."""
    (byte,) = source.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read_number(source) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
