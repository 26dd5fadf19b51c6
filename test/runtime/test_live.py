"""The workers, with real threads. A gate in the backend decides the order of events, and no clock does."""

import os
import threading
import time
from concurrent.futures import CancelledError

import numpy as np
import pytest
from robot import NORMS, SCRIPT
from scripted import Scripted, StandIn, scripted_monitor
from site_plan import SETTING
from walkers import JUMPER, WAITING, walking, with_queue

from social_norm_reasoner import errors as trouble
from social_norm_reasoner.assembly import assign
from social_norm_reasoner.core.episode import Outcome
from social_norm_reasoner.core.judge import Assignment, Findings
from social_norm_reasoner.core.observations import Line, Sighting, Sightings
from social_norm_reasoner.errors import BackendError, InputError, Unjudgeable
from social_norm_reasoner.judges.captions import Captioner
from social_norm_reasoner.runtime import health, live, requests, worker
from social_norm_reasoner.runtime.health import Level, assess
from social_norm_reasoner.runtime.live import LivePipeline
from social_norm_reasoner.runtime.pipeline import Pipeline

CUTS_IN = "Tom cuts in at the front."


class Gated(Scripted):
    def __init__(self):
        super().__init__(SCRIPT, generative=True)
        self.open, self.entered = threading.Event(), threading.Event()
        self.open.set()
        self.error = None
        self.poison = None
        self.asked = []

    def choose(self, scene, questions):
        self._pass()
        if any(line.text == self.poison for line in scene.lines):
            raise BackendError("a probability is not a number")
        self.asked.append(questions)
        return super().choose(scene, questions)

    def write(self, scene, request, max_tokens):
        for word in super().write(scene, request, max_tokens):
            self._pass()
            yield word

    def _pass(self):
        self.entered.set()
        self.open.wait()
        if self.error:
            raise self.error

    def hold(self, start):
        """Let `start` lead to a call, and keep that call waiting."""
        self.open.clear()
        self.entered.clear()
        start()
        assert self.entered.wait(30)


class Rig:
    def __init__(self, quick=(), sees=True, detect=None, vision=None, has_model=True):
        self.backend, usual = Gated(), scripted_monitor(generative=True, norms=NORMS)
        self.backend.sees = sees
        others = [Assignment((judge,), usual.profile, every_frame="frames" in judge.authority) for judge in quick]
        assignments = assign(usual.profile, model=self.backend if has_model else None, others=others)
        captioner = Captioner(lambda: vision) if vision else None
        parts = self.backend, captioner, detect, self.backend.close
        self.live = LivePipeline(Pipeline(assignments, usual.rules, usual.profile, *parts), notify=lambda: None)
        self.outcomes, self.decisions, self.cues = [], [], []

    def value(self, name):
        return assess(self.live).values[name]

    def note(self, stamp, text):
        self.live.hear([Line(stamp, text, "scene")])

    def until(self, condition):
        deadline = time.monotonic() + 30
        while True:
            for result in self.live.results():
                if isinstance(result, Outcome):
                    self.outcomes.append(result)
                    self.decisions += result.decisions
                else:
                    self.cues.append(result)
            if condition():
                return
            assert time.monotonic() < deadline, assess(self.live)
            time.sleep(0.002)

    def settle(self, stamp):
        self.outcomes.clear()
        self.live.tick(stamp)
        self.until(lambda: any(outcome.judged_until == stamp for outcome in self.outcomes))


@pytest.fixture
def rigs(monkeypatch):
    monkeypatch.setattr(worker, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(requests, "QUIET_SECONDS", 0)
    made = []
    yield lambda **arguments: made.append(Rig(**arguments)) or made[-1]
    for rig in made:
        rig.backend.open.set()
        rig.live.close().join(30)


@pytest.fixture
def rig(rigs):
    return rigs()


def noise(seed):
    return np.random.default_rng(seed).integers(0, 256, (48, 64, 3), np.uint8)


def test_a_judge_that_works_again_in_a_private_zone_is_no_longer_at_fault(rig, monkeypatch):
    monkeypatch.setattr(trouble, "SHOWN_SECONDS", 0)
    rig.live.pipeline.rules = scripted_monitor(generative=True, setting=SETTING).rules
    rig.backend.error = BackendError("no route")
    rig.note(0, "Ann reads.")
    rig.until(lambda: assess(rig.live).level == Level.ERROR)
    rig.backend.error = None
    rig.settle(1)
    report = assess(rig.live)
    assert (report.level, report.values["private"], report.values["lines_judged"]) == (Level.WARN, "yes", 1)


def test_lines_that_piled_up_are_all_judged_and_screened_together(rig):
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    for number in range(40):
        rig.note(1, f"Visitor {number} reads.")
    rig.note(2, CUTS_IN)
    rig.backend.open.set()
    rig.until(lambda: rig.value("lines_judged") == 42)
    rig.until(lambda: rig.decisions)
    assert [len({each.about for each in questions}) for questions in rig.backend.asked[:4]] == [1, 16, 16, 9]


def test_a_danger_is_referred_ahead_of_a_backlog_of_talk_and_incidents(rig):
    rig.backend.hold(lambda: rig.note(0, CUTS_IN))
    for number in range(1, 41):
        rig.note(number / 2, f"Visitor {number} {'reads' if number % 4 else 'cuts in'}.")
    rig.note(21, "Max punches Leo.")
    rig.backend.open.set()
    rig.until(lambda: rig.value("lines_judged") == 42)
    referred = next(
        n for n, outcome in enumerate(rig.outcomes) if any(d.norm == "physical_aggression" for d in outcome.decisions)
    )
    assert [each.step.kind for each in rig.outcomes[: referred + 1] if each.step].count("assess") == 1
    assert [(d.subject, d.sanction.kind) for d in rig.decisions if d.severity == "danger"] == [("Max", "refer")]
    assert {d.sanction.kind for d in rig.decisions[2:]} == {"none"}


class Monoglot(StandIn):
    def assess(self, scene, open, rules):
        return Findings(unread="it is in Welsh")


@pytest.mark.parametrize("has_model", [False, True])
def test_a_line_that_no_judge_can_read_is_counted_and_warned_of(rigs, monkeypatch, has_model):
    monkeypatch.setattr(trouble, "SHOWN_SECONDS", 1000)
    rig = rigs(quick=[Monoglot("speech", {"lines": "accuse"})], has_model=has_model)
    rig.live.hear([Line(1, "Bore da.")])
    rig.settle(2)
    assert (rig.value("lines_unread"), "Welsh" in assess(rig.live).message) == (not has_model, not has_model)


@pytest.mark.parametrize("fault", ["hangs", "is down"])
def test_the_quick_judges_do_not_wait_for_a_model_that(rigs, monkeypatch, fault):
    monkeypatch.setattr(health, "SLOW_SECONDS", 0.05)
    finds = {"Help": {"norm_id": "call_for_help"}, "idiot": {"norm_id": "verbal_abuse"}}
    sight = StandIn("sight", {"frames": "refer"}, {10: {"norm_id": "fall"}})
    rig = rigs(quick=[StandIn("speech", {"lines": "accuse"}, finds), sight])
    rig.backend.error = BackendError("no route") if fault == "is down" else None
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    if fault == "is down":
        rig.backend.open.set()
    rig.live.hear([Line(1, "You idiot.")])
    rig.live.tick(6)  # The accusation waits for the model, but only as long as for people.
    rig.until(lambda: rig.decisions)
    rig.live.hear([Line(7, "Help!")])
    rig.live.see(10, lambda: noise(0))
    rig.until(lambda: {d.norm for d in rig.decisions if d.sanction.kind == "refer"} == {"call_for_help", "fall"})
    assert (rig.decisions[0].norm, rig.decisions[0].verdict) == ("verbal_abuse", "violated")
    assert all(outcome.judged_until is None for outcome in rig.outcomes)  # So the robot says nothing.
    rig.until(lambda: "the model" in assess(rig.live).message and assess(rig.live).level > Level.OK)
    assert (rig.value("lines_received"), rig.value("lines_waiting")) == (3, 3)


def test_one_input_on_which_the_model_always_fails_holds_up_no_other(rig):
    rig.backend.poison = "Ann hums."
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    rig.note(1, "Ann hums.")
    rig.note(2, "Max punches Leo.")
    rig.backend.open.set()
    rig.until(lambda: rig.decisions and not rig.value("lines_waiting"))
    assert [(d.subject, d.sanction.kind) for d in rig.decisions] == [("Max", "refer")]
    assert (rig.value("lines_judged"), rig.value("lines_dropped")) == (2, 1)
    assert "not a number" in assess(rig.live).message


def test_a_burst_loses_no_line(rig):
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    rig.live.hear([Line(1, "Ann reads.", "scene")] * 1000)
    assert (rig.value("lines_waiting"), rig.value("lines_dropped")) == (1001, 0)


def test_the_backlog_from_before_a_pause_holds_up_no_danger_after_it(rig):
    rig.backend.hold(lambda: rig.note(0, CUTS_IN))
    for number in range(1, 11):
        rig.note(number, f"Visitor {number} cuts in.")
    rig.live.interrupt("paused")
    rig.note(11, "Max punches Leo.")
    rig.backend.open.set()
    rig.until(lambda: rig.value("lines_judged") == 12)
    assert [decision.sanction.kind for decision in rig.decisions].index("refer") <= 2


def test_a_still_scene_is_judged_after_a_pause_that_came_while_a_frame_was_decoded(rig):
    decoding, paused = threading.Event(), threading.Event()

    def slow():
        decoding.set()
        paused.wait(30)
        return noise(0)

    rig.live.see(0, slow)
    assert decoding.wait(30)
    rig.live.interrupt("paused")
    rig.settle(1)
    paused.set()
    rig.live.see(2, lambda: noise(0))
    rig.until(lambda: rig.value("frames_judged") == 1)


def test_time_does_not_pass_ahead_of_a_waiting_apology(rig):
    rig.backend.hold(lambda: rig.note(0, CUTS_IN))
    rig.live.tick(1)
    rig.live.hear([Line(2, "Oh, sorry.", speaker="Tom")])
    rig.live.tick(100)
    rig.backend.open.set()
    rig.until(lambda: rig.outcomes and rig.outcomes[-1].judged_until == 100)
    assert [decision.sanction.kind for decision in rig.decisions] == ["remind", "none"]


def test_only_wanted_frames_are_decoded_and_a_broken_one_is_skipped(rig):
    def broken():
        raise InputError("torn")

    decoded = []
    rig.live.see(0.0, broken)
    rig.until(lambda: rig.live.broken.count)
    for stamp, judged in [(0.1, 1), (0.2, 1), (0.3, 1), (0.6, 2)]:
        rig.live.see(stamp, lambda stamp=stamp, judged=judged: decoded.append(stamp) or noise(judged))
        rig.until(lambda judged=judged: rig.value("frames_judged") == judged)
    assert decoded == [0.1, 0.6]


def test_a_slow_frame_holds_up_no_text_and_the_next_one_is_the_newest(rig):
    entered, gate, decoded = threading.Event(), threading.Event(), []
    rig.live.see(0, lambda: (entered.set(), gate.wait(30), noise(0))[-1])
    assert entered.wait(30)
    for stamp in (2, 4, 6):
        rig.live.see(stamp, lambda stamp=stamp: decoded.append(stamp) or noise(stamp))
    rig.note(7, CUTS_IN)
    rig.until(lambda: rig.decisions)
    gate.set()
    rig.until(lambda: rig.value("frames_judged") == 2)
    assert decoded == [6]


def test_describing_a_frame_for_a_question_holds_up_no_line(rigs):
    rig = rigs(vision=(vision := Gated()), sees=False)
    rig.live.see(0, lambda: noise(0))
    rig.until(lambda: rig.live.pipeline.monitor.scene().frames)
    vision.hold(lambda: rig.live.ask("Who?", []))
    rig.note(1, CUTS_IN)
    rig.until(lambda: rig.decisions)
    vision.open.set()


def test_a_backend_that_is_down_loses_no_line_and_hoards_no_frames(rig, monkeypatch):
    rig.backend.error = BackendError("no route")
    rig.note(0, CUTS_IN)
    rig.until(lambda: rig.value("model_failures") > 10)
    for second in range(1, 20):
        rig.live.see(second, lambda second=second: noise(second))
        rig.until(lambda second=second: not rig.live.pipeline.wants_frame(second))
    report = assess(rig.live)
    assert (report.level, report.message.split(";")[0]) == (Level.ERROR, "the model failed: no route")
    assert all(outcome.judged_until is None for outcome in rig.outcomes)
    rig.backend.error = None
    rig.settle(20)
    assert (rig.decisions[0].norm, rig.decisions[0].stamp) == ("queueing", 0)
    assert rig.value("frames_judged") <= rig.live.pipeline.profile.window_frames + 1
    monkeypatch.setattr(trouble, "SHOWN_SECONDS", 0)
    assert assess(rig.live).level == Level.OK


def test_a_line_that_always_breaks_the_program_is_counted_and_given_up(rig):
    rig.backend.error = KeyError("bug")
    rig.note(0, "Ann reads.")
    rig.until(lambda: rig.value("lines_dropped") == 1)
    rig.backend.error = None
    rig.note(1, CUTS_IN)
    rig.until(lambda: rig.decisions)


def test_a_line_that_the_model_refuses_is_counted_and_the_rest_goes_on(rig):
    rig.note(0, CUTS_IN)
    rig.until(lambda: rig.decisions)
    rig.backend.error = Unjudgeable("blocked by the filter")
    rig.note(1, "Ann reads.")
    rig.until(lambda: rig.value("lines_dropped") == 1)
    assert "may tell of a danger" in assess(rig.live).message
    rig.backend.error = None
    rig.live.hear([Line(2, "Oh, sorry.", speaker="Tom")])
    rig.settle(3)
    rig.until(lambda: rig.value("lines_judged") == 2)
    assert [decision.sanction.kind for decision in rig.decisions] == ["remind", "none"]
    assert rig.value("lines_waiting") == 0


def test_lines_are_dropped_if_the_model_is_still_down_after_a_pause(rig):
    rig.backend.error = BackendError("no route")
    rig.note(0, CUTS_IN)
    rig.live.interrupt("paused")
    rig.until(lambda: rig.value("lines_dropped") == 1)
    rig.backend.error = None
    rig.note(1, CUTS_IN)
    rig.until(lambda: [decision.stamp for decision in rig.decisions] == [1])


def test_a_clock_that_jumps_back_judges_both_sides_apart(rig):
    rig.backend.hold(lambda: rig.note(49, "Ann reads."))
    rig.note(50, CUTS_IN)
    rig.note(1, CUTS_IN)
    rig.backend.open.set()
    rig.until(lambda: len(rig.decisions) == 2)
    assert [decision.stamp for decision in rig.decisions] == [50, 1]
    assert rig.decisions[0].incident != rig.decisions[1].incident


def test_an_explanation_is_written_between_steps(rig):
    rig.backend.script = {"cheats": {"dishonest": 0.95}}
    rig.note(0, "Tom cheats at cards.")
    rig.until(lambda: rig.decisions and "Do not cheat." in rig.decisions[-1].explanation)
    assert [decision.norm for decision in rig.decisions] == ["other", "other"]


def test_requests_and_monitoring_both_go_on_under_endless_load_from_the_other(rig):
    def endless():
        while True:
            rig.live.tick(1)
            yield

    rig.note(0, "Ann smiles.")
    hog = rig.live.requests.add(endless())
    reply = rig.live.ask("How does Ann feel?", ["angry", "happy"])
    rig.note(1, CUTS_IN)
    rig.until(lambda: rig.decisions and reply.done())
    assert reply.result().answer == "happy"
    hog.cancel()
    rig.until(lambda: not rig.live.requests.open)


def test_a_request_sees_the_lines_that_came_before_it(rig):
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    for number in range(40):
        rig.note(1, f"Visitor {number} reads.")
    rig.note(2, "The door is closed.")
    review = rig.live.review("", [["Enter"]])
    rig.backend.open.set()
    assert review.result(30)[0].verdict == "violates"


def test_requests_are_limited_cancelled_and_aborted_while_the_model_hangs(rig):
    rig.backend.hold(lambda: rig.note(0, "Ann smiles."))
    first, *others = [rig.live.ask("Who?", []) for _ in range(requests.MAX_REQUESTS)]
    with pytest.raises(InputError, match="under way already"):
        rig.live.ask("Who?", [])
    first.cancel()
    rig.live.interrupt("paused")
    with pytest.raises(CancelledError):
        first.result(0)
    assert {str(future.exception(0)) for future in others} == {"paused"}


def test_a_request_fails_with_the_backend(rig):
    rig.note(0, "Ann smiles.")
    rig.settle(1)
    rig.backend.error = BackendError("no route")
    assert str(rig.live.ask("Who?", []).exception(30)) == "no route"


def test_a_request_is_aborted_once_the_model_counts_as_hung(rig, monkeypatch):
    rig.note(0, "Ann smiles.")
    rig.settle(0)
    rig.backend.hold(lambda: rig.live.ask("Who?", []))
    reply = rig.live.ask("Who?", [])
    monkeypatch.setattr(live, "HUNG_SECONDS", 0)
    rig.live.tick(1)
    assert "the model hangs" in str(reply.exception(0))


@pytest.mark.parametrize("use", [lambda rig: rig.note(3, "Bob reads."), lambda rig: rig.live.ask("Who?", [])])
def test_a_model_that_failed_is_an_error_until_it_answers(rig, monkeypatch, use):
    monkeypatch.setattr(trouble, "SHOWN_SECONDS", 0)
    rig.note(0, "Ann smiles.")
    rig.settle(1)
    rig.backend.error = BackendError("no route")
    rig.live.ask("Who?", []).exception(30)
    rig.backend.error = None
    rig.settle(2)
    assert assess(rig.live).level == Level.ERROR
    use(rig)
    rig.until(lambda: assess(rig.live).level == Level.OK)


def test_a_broken_frame_is_shown_until_a_frame_is_seen(rig, monkeypatch):
    def broken():
        raise InputError("torn")

    monkeypatch.setattr(trouble, "SHOWN_SECONDS", 0)
    rig.live.see(10, broken)
    rig.until(lambda: assess(rig.live).message == "a frame is unusable: torn")
    rig.live.see(20, lambda: noise(1))
    rig.until(lambda: assess(rig.live).level == Level.OK)


def test_frames_that_no_judge_can_see_are_a_warning(rigs):
    rig = rigs(sees=False)
    assert assess(rig.live).level == Level.OK
    rig.live.see(0, lambda: noise(0))
    assert "frames are not judged" in assess(rig.live).message


def test_a_backlog_is_a_warning_until_it_is_judged(rig, monkeypatch):
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    rig.live.tick(11)
    assert "judging is behind" in assess(rig.live).message
    rig.backend.open.set()
    rig.until(lambda: assess(rig.live).level == Level.OK)


def test_cues_cost_nothing_unless_they_are_wanted_and_the_scene_has_changed(rig):
    rig.note(0, "The door is closed.")
    rig.settle(1)
    rig.settle(2)
    assert not any("door is closed" in question.text for call in rig.backend.asked for question in call)
    assert rig.cues == []
    rig.live.cues.wanted = True
    rig.settle(3)
    rig.until(lambda: rig.cues)
    calls = rig.backend.calls
    rig.settle(4)
    rig.settle(5)
    assert (rig.backend.calls, rig.cues) == (calls, [["Knock before you go in."]])
    rig.settle(100)
    rig.until(lambda: rig.cues[-1] == [])


def test_closing_waits_for_the_call_in_progress(rig):
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    closing = rig.live.close()
    closing.join(0.05)
    assert not rig.backend.closed
    rig.backend.open.set()
    closing.join(30)
    assert rig.backend.closed


def test_people_are_followed_while_the_model_is_busy_and_their_deed_waits_for_it(rig):
    rig.live.pipeline.rules = with_queue(scripted_monitor()).rules
    rig.backend.hold(lambda: rig.note(0, "Ann reads."))
    for sightings in walking(WAITING | {"7": JUMPER}):
        rig.live.see_people(sightings)
    assert rig.live.crowd.queues == {"desk": ("7", "1", "2", "3")}
    rig.backend.open.set()
    rig.until(lambda: rig.decisions)
    assert [(each.norm, each.subject) for each in rig.decisions] == [("queueing", "person 7")]
    rig.live.tick(40)
    assert rig.live.crowd is None


def test_a_detector_that_hangs_delays_no_line_and_its_frame_is_then_marked(rigs):
    entered, gate = threading.Event(), threading.Event()

    def detect(frame):
        assert os.getpriority(os.PRIO_PROCESS, threading.get_native_id()) == 19
        entered.set()
        assert gate.wait(30)
        return Sightings(frame.stamp, (Sighting(box=(10, 10, 30, 40)),))

    rig = rigs(detect=detect)
    rig.live.see(0, lambda: noise(0))
    assert entered.wait(30)
    rig.note(1, CUTS_IN)
    rig.until(lambda: rig.decisions)
    gate.set()
    rig.until(lambda: rig.value("frames_judged"))
    assert [person.label for person in rig.live.pipeline.scene().frames[0].marked] == ["person 1"]
    assert assess(rig.live).values["people_tracked"] == 1
