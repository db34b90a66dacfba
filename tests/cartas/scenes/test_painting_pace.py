import pytest

from game.cartas.scenes.painting_pace import PaintingPace

MUSIC = 0.002


@pytest.mark.parametrize("frames_with_music", [0, 3, 6])
def test_painting_goes_on_and_leaves_most_frames_free(frames_with_music):
    pace = PaintingPace()
    music = ([MUSIC] * frames_with_music + [0] * (17 - frames_with_music)) * 30
    painting = [pace.seconds(seconds) for seconds in music]
    busy = [a + b for a, b in zip(music, painting, strict=True) if a + b]
    assert len(busy) < len(music) / 2
    assert max(busy) == pytest.approx(0.004)
    assert sum(painting) / len(painting) > 0.0007
