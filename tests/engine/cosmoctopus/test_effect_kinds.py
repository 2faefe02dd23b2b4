"""The engine's record of each effect is whole."""

import pytest

from inkytable.cosmoctopus.bots.features import features
from inkytable.cosmoctopus.bots.gists import gists_of
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.effect_kinds import DEVOTEE, KINDS, LASTING, UNSEEN, Kind
from inkytable.cosmoctopus.realm.tiles import BONUSES, TILES
from tests.support.cosmoctopus.table import relic, rivals

WHOLE = {"wording": "wave {n}", "step": KINDS["gain"].step, "bots": UNSEEN}


@pytest.mark.parametrize("part", WHOLE)
def test_an_effect_that_lacks_a_part_is_refused_by_name(part):
    with pytest.raises(TypeError, match=f"wave needs.*{part}"):
        Kind("wave", **{key: value for key, value in WHOLE.items() if key != part})


@pytest.mark.parametrize("wording", ["Wave", "wave {n} cards", "wave {resource} at {type}"])
def test_a_wording_that_could_not_be_read_back_is_refused(wording):
    with pytest.raises(TypeError, match="wave needs a wording"):
        Kind("wave", **WHOLE | {"wording": wording})


@pytest.mark.slow
@pytest.mark.parametrize("kind", [kind for kind in DEVOTEE.phrases if KINDS[kind].bots != UNSEEN])
def test_the_network_sees_an_effect_in_a_hand_and_a_lasting_one_in_play(kind):
    def seen(place, effect):
        state = rivals(**{place: [relic(effect)]}, pool={"ink": 1}).state
        return features(state, 0, gists_of(state.cards))

    for place in ("hand", "in_play") if kind in LASTING else ("hand",):
        assert seen(place, DEVOTEE.write((Effect(kind, 2),))) != seen(place, "new row")


def test_each_tile_gives_what_its_name_says():
    assert tuple(map(DEVOTEE.parse, TILES)) == BONUSES
