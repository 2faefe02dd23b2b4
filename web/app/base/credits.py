"""The work of others that the page is built with. tools/site/licences.py gathers the licences."""

from typing import NamedTuple


class Credit(NamedTuple):
    name: str
    by: str
    licence: str
    home: str


CREDITS = (
    Credit(
        "Game Icons",
        "Lorc, Delapouite, Caro Asercion, Sbed, Faithtoken, Guard13007, Quoting, Skoll, "
        "Willdabeast, Carl Olsen",
        "CC BY 3.0",
        "game-icons.net",
    ),
    Credit(
        "Fraunces", "The Fraunces Project Authors", "OFL 1.1", "github.com/undercasetype/Fraunces"
    ),
    Credit(
        "Atkinson Hyperlegible Next",
        "Braille Institute of America",
        "OFL 1.1",
        "brailleinstitute.org",
    ),
    Credit("Python", "Python Software Foundation", "PSF 2.0", "python.org"),
    Credit("Pyodide", "Pyodide contributors, Mozilla", "MPL 2.0", "github.com/pyodide/pyodide"),
    Credit("Emscripten", "Emscripten authors", "MIT", "emscripten.org"),
    Credit("PyScript", "PyScript Development Team", "Apache 2.0", "pyscript.net"),
    Credit("Jinja", "Pallets", "BSD 3-Clause", "palletsprojects.com"),
    Credit("MarkupSafe", "Pallets", "BSD 3-Clause", "palletsprojects.com"),
    Credit("Idiomorph", "Big Sky Software", "0BSD", "github.com/bigskysoftware/idiomorph"),
    Credit("lean-qr", "David Evans", "MIT", "github.com/davidje13/lean-qr"),
)
