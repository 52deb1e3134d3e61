from antomata.models.automata.experiment import AutomataExperiment
from antomata.models.core import playback


def test_play_pressed_on_the_way_to_the_end_stops_there(monkeypatch):
    monkeypatch.setattr(playback, "_SEEK_PATIENCE", 0)
    monkeypatch.setattr(playback, "_IDLE_SECONDS", 0)
    player = playback.Playback()
    player.load(AutomataExperiment(runs=2, steps=50))
    player.seek(50)
    player.play(True)
    for _ in range(100):
        player.wants_frame = True
        player._take_turn()
    status = player.status
    assert (status.frame.step, status.playing, status.moving) == (50, False, False)
