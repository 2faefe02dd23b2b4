"""The one module that touches PyScript and the browser. web/js/bridge.js is its other half."""

import gc
import json
import zlib
from gettext import NullTranslations
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from app.base.browser import Position
from app.shell import head_start
from app.shell.router import Router


class GuardedStorage:
    def __init__(self, store: Any) -> None:  # noqa: ANN401
        self._store = store

    def names(self) -> list[str]:
        return list(json.loads(self._store.names()))

    def get(self, key: str) -> str | None:
        value = self._store.read(key)
        return value if isinstance(value, str) else None  # JavaScript's null isn't None

    def set(self, key: str, value: str) -> bool:
        return bool(self._store.write(key, value))

    def remove(self, key: str) -> None:
        self._store.remove(key)


class PyScriptBrowser:
    def __init__(self) -> None:
        self._bridge = window.inkyTable
        self.device = GuardedStorage(self._bridge.device)
        self.tab = GuardedStorage(self._bridge.tab)
        self.address = str(self._bridge.address)
        self.version = str(self._bridge.version)
        self.language = str(self._bridge.language)
        self.is_beside_the_app = bool(self._bridge.isBesideTheApp)

    @property
    def roomy(self) -> bool:
        return bool(self._bridge.isRoomy())

    def catalogue(self, language: str) -> NullTranslations:
        return head_start.catalogue(language)

    def table(self, name: str) -> str | None:
        packed = self._bridge.table(name)
        return None if packed is None else zlib.decompress(packed.to_bytes()).decode()

    def prefer(self, settings: str) -> None:
        self._bridge.prefer(settings)

    def show(self, html: str, pause: int | None, unsaved: bool, position: Position | None) -> None:
        self._bridge.show(html, pause, unsaved, *position or ())

    def download(self, name: str, text: str) -> None:
        self._bridge.download(name, text)

    def share_file(self, name: str, text: str) -> None:
        self._bridge.shareFile(name, text)

    def persist(self) -> None:
        self._bridge.persist()

    def complain(self, report: str) -> None:
        window.console.error(report)

    def carry_on(self) -> None:
        self._bridge.wait(0)


def start(archive: str) -> None:
    router = Router(PyScriptBrowser(), head_start.templates(archive))
    gc.freeze()  # no collection need look at the modules again
    window.inkyTable.connect(create_proxy(router.handle))
