import pytest

from game.engine.host.viewport import Viewport
from tests.jokenghost.arena.scenes.stand_in import Puppet
from tests.jokenghost.arena.scenes.tour import TOURS
from tests.jokenghost.scenes.faults import faults_of
from tests.jokenghost.scenes.player import DESKTOP, SIDEWAYS, UPRIGHT

SHARP_PHONE = Viewport(780, 1560, 2)


@pytest.mark.parametrize("viewport", [DESKTOP, SIDEWAYS, UPRIGHT, SHARP_PHONE], ids=str)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_and_can_be_touched(tour, viewport):
    puppet = Puppet(viewport)
    faults = {name: faults_of(puppet) for name in tour(puppet)}
    assert faults and not any(faults.values()), faults
