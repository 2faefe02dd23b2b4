"""A screen's HTML as elements and text. Every tag must be closed in its turn."""

import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

VOID = ("input", "use", "br")


class Element(NamedTuple):
    tag: str
    attrs: dict
    parts: list

    @property
    def text(self):
        return " ".join(" ".join(self.parts).split())


@lru_cache(maxsize=10_000)
class _Tag(HTMLParser):
    """Parsing is slow, and most tags are the same from screen to screen."""

    opens = closes = None

    def __init__(self, source):
        super().__init__()
        self.feed(source)
        assert self.opens or self.closes, source

    def handle_starttag(self, tag, attrs):
        self.opens, self.attrs = tag, attrs

    def handle_endtag(self, tag):
        self.closes = tag


class Screen:
    def __init__(self, html):
        self.elements, self.texts, self._open = [], [], []
        for index, piece in enumerate(re.split(r"(<[^>]*>)", html)):
            if index % 2:
                self._add_tag(_Tag(piece))
            elif piece:
                self._add_text(unescape(piece))

    def _add_tag(self, tag):
        if tag.opens:
            self.elements.append(Element(tag.opens, dict(tag.attrs), []))
            if tag.opens not in VOID:
                self._open.append(self.elements[-1])
        if tag.closes and tag.closes not in VOID:
            assert self._open.pop().tag == tag.closes

    def _add_text(self, text):
        self.texts.append(text)
        for element in self._open:
            element.parts.append(text)
