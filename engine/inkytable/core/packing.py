"""Whole numbers and text in few bytes. Reading raises `ValueError` on bytes that don't fit."""

from collections.abc import Iterable, Sequence

_MOST_BITS = 70


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def numbers(self, *numbers: int) -> None:
        """Seven bits to a byte, with the eighth set on all but a number's last."""
        for number in numbers:
            while number > 0x7F:
                self.data.append(number & 0x7F | 0x80)
                number >>= 7
            self.data.append(number)

    def run(self, numbers: Sequence[int]) -> None:
        self.numbers(len(numbers), *numbers)

    def signed_run(self, numbers: Iterable[int]) -> None:
        self.run([2 * number if number >= 0 else -2 * number - 1 for number in numbers])

    def blob(self, data: bytes) -> None:
        self.numbers(len(data))
        self.data += data

    def text(self, text: str) -> None:
        self.blob(text.encode(errors="replace"))


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def has_more(self) -> bool:
        return self._at < len(self._data)

    def number(self) -> int:
        number = 0
        for shift in range(0, _MOST_BITS, 7):
            (byte,) = self._take(1)
            number |= (byte & 0x7F) << shift
            if byte <= 0x7F:
                return number
        raise ValueError("a number is too large")

    def run(self) -> list[int]:
        return [self.number() for _ in range(self.number())]

    def signed_run(self) -> list[int]:
        return [~(number >> 1) if number & 1 else number >> 1 for number in self.run()]

    def text(self) -> str:
        return self.blob().decode()

    def blob(self) -> bytes:
        return self._take(self.number())

    def _take(self, count: int) -> bytes:
        self._at += count
        if self._at > len(self._data):
            raise ValueError("the bytes end too soon")
        return self._data[self._at - count : self._at]
