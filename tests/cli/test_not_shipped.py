"""The command stays out of the page."""

from tools.site import bundle, messages


def test_the_bundle_has_no_command(tmp_path):
    bundle._stage(tmp_path)
    shipped = {path.name for path in (tmp_path / "source/inkytable").iterdir()}
    assert "core" in shipped
    assert "cli" not in shipped


def test_translators_are_not_given_its_messages():
    places = {place for message in messages.extract() for place, _ in message.locations}
    assert "engine/inkytable/core/game.py" in places
    assert not any("/cli/" in place for place in places)
