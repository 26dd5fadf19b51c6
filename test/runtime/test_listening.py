"""A microphone in the live pipeline, with the real voice detector. A gate in the recogniser decides the order."""

import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest
from robot import NORMS
from scripted import Scripted, StandIn, scripted_monitor
from sounds import RATE, THREE_PULSE, beeps, scream, speech

from social_norm_reasoner.assembly import Choices, assign, load_profile, load_rules
from social_norm_reasoner.core.episode import Outcome
from social_norm_reasoner.core.judge import Assignment
from social_norm_reasoner.core.observations import Line, Sound, Tick
from social_norm_reasoner.inputs.sound import Mixer
from social_norm_reasoner.judges.sound import SoundJudge
from social_norm_reasoner.runtime import listening
from social_norm_reasoner.runtime.health import assess
from social_norm_reasoner.runtime.live import LivePipeline
from social_norm_reasoner.runtime.pipeline import Pipeline

GREETING, CRY = speech()[: 3 * RATE] / 2, "He is hitting me!"
LOUD, ALARM = scream() * 3, beeps(3150, THREE_PULSE, 4)


class Loudness:
    def scores(self, samples):
        return {"scream": float(np.abs(samples).max() > 0.9), "shouting": float(np.abs(samples).max() > 0.2)}


def pipeline():
    choices = Choices(profile="gpu", judges="sound,model", calibration="none", norms=NORMS)
    profile, model = load_profile(choices), Scripted({"hitting": {"hit": 0.95}, "idiot": {"insult": 0.95}}, True)
    assignments = assign(profile, model=model, others=[Assignment((SoundJudge(Loudness()),), profile)])
    return Pipeline(assignments, load_rules(choices, profile), profile, model)


class Room:
    def __init__(self, words):
        self.open, self.words, self.decisions = threading.Event(), words, []
        self.live = LivePipeline(pipeline(), lambda: None, self._transcribe)

    def _transcribe(self, samples):
        self.open.wait()
        return self.words

    def play(self, stamp, samples):
        self.live.listen(stamp, list(Mixer().push(np.pad(samples, (0, RATE))[None], RATE)))

    def until(self, condition):
        end = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < end
            self.decisions += [d for each in self.live.results() if isinstance(each, Outcome) for d in each.decisions]
            time.sleep(0.01)


@contextmanager
def room(words=CRY):
    try:
        yield (made := Room(words))
    finally:
        made.open.set()
        made.live.close().join()


def test_a_scream_does_not_wait_for_the_recogniser_and_no_words_are_lost(monkeypatch):
    monkeypatch.setattr(listening, "BEHIND_SECONDS", 0.0)
    with room() as here:
        here.play(0.0, GREETING)
        here.play(10.0, LOUD)
        here.until(lambda: here.decisions)
        assert (here.decisions[0].danger, here.decisions[0].sanction.kind) == ("Someone screams.", "refer")
        here.until(lambda: "listening is behind" in assess(here.live).message)
        here.live.tick(30.0)
        here.open.set()
        here.until(lambda: here.decisions[-1].evidence.lines)
        assert (here.decisions[-1].evidence.lines, here.live.epoch) == ((CRY,), 0)


def test_speech_that_no_longer_fits_is_said_to_be_dropped(monkeypatch):
    with room() as here:
        monkeypatch.setattr(listening, "MAX_WAITING_SPEECH", 1.0)
        here.play(0.0, np.r_[GREETING, 0 * GREETING[:RATE], GREETING])
        here.until(lambda: "input was dropped, and may tell of a danger" in assess(here.live).message)


@pytest.mark.parametrize(("words", "sanctions"), [(CRY, {"refer"}), ("You idiot.", set())])
def test_of_speech_that_a_pause_overtakes_only_a_danger_counts(words, sanctions):
    with room(words) as here:
        here.live.listen(0.0, list(Mixer().push(GREETING[None, : 2 * RATE], RATE)))
        here.live.interrupt("paused")
        here.open.set()
        model = list(here.live.progress.values())[-1]
        here.until(lambda: model.judged["lines"] and not here.live.pipeline.outcomes)
        assert {each.sanction.kind for each in here.decisions} == sanctions


@pytest.mark.parametrize(("said", "is_judged"), [("Please do not call anybody an idiot.", False), ("Hello.", True)])
def test_the_robots_own_voice_is_not_judged(said, is_judged):
    with room("Please don't call anybody an idiot.") as here:
        here.live.pipeline.expect_echo(0.0, said)
        here.open.set()
        here.play(3.0, GREETING)
        model = list(here.live.progress.values())[-1]
        here.until(lambda: model.judged["lines"] and not here.live.pipeline.outcomes)
        assert bool(here.decisions) == is_judged


def test_speech_from_before_a_clock_jumped_back_is_stamped_by_the_new_clock():
    with room() as here:
        here.play(1000.0, GREETING)
        here.live.tick(5.0)
        here.open.set()
        here.until(lambda: here.decisions)
        assert here.decisions[0].stamp == 5.0


@pytest.mark.parametrize("order", [1, -1])
def test_a_scream_and_its_words_are_one_incident_that_names_the_danger(order):
    first, second = [lambda stamp: Sound(stamp, LOUD), lambda stamp: Line(stamp, CRY)][::order]
    decisions = list(pipeline().run([first(1.0), second(3.0)]))
    assert len({each.incident for each in decisions}) == 1
    assert ("hit" in decisions[-1].danger, decisions[-1].evidence.lines) == (True, (CRY,))


def test_an_alarm_after_a_scream_is_another_incident_and_shouting_is_none():
    decisions = list(pipeline().run([Sound(1.0, GREETING), Sound(2.0, LOUD), Sound(3.0, ALARM[: 3 * RATE])]))
    assert [(each.stamp, each.evidence.sounds) for each in decisions] == [(2.0, (2.0,)), (3.0, (3.0,))]
    assert len({each.incident for each in decisions}) == 2


@pytest.mark.parametrize(
    ("note", "said", "sounds"), [("Tom plays music.", 8.0, (1.0,)), ("Tom plays music.", 30.0, ()), ("Idiot.", 8.0, ())]
)
def test_shouting_is_evidence_for_noise_of_its_time_and_changes_no_verdict(note, said, sounds):
    def decided(*given):
        usual, finds = scripted_monitor(), {"music": {"norm_id": "noise"}, "Idiot": {"norm_id": "verbal_abuse"}}
        judges = SoundJudge(Loudness()), StandIn("reader", {"lines": "accuse"}, finds)
        return Pipeline([Assignment((each,), usual.profile) for each in judges], usual.rules, usual.profile).run(given)

    [plain], [heard] = decided(Line(said, note)), decided(Sound(1.0, GREETING), Line(said, note))
    assert (heard.evidence.sounds, "Someone shouts." in heard.explanation) == (sounds, bool(sounds))
    assert heard.model_copy(update={"evidence": plain.evidence, "explanation": plain.explanation}) == plain


def test_a_sound_judge_that_is_far_behind_drops_the_oldest_and_says_so():
    behind = pipeline()
    for number in range(200):
        behind.push(Tick(number))
        behind.push(Sound(number, LOUD))
    assert [each.dropped[0].stamp for each in behind.outcomes] == list(range(80))
