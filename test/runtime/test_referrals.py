"""Referrals in memory, on disk and in notices."""

import logging
import os
import sqlite3
import stat
import time
from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from webhook import SECRET, Webhook

from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.decisions import Decision, Evidence, Sanction
from social_norm_reasoner.errors import InputError
from social_norm_reasoner.runtime import notices
from social_norm_reasoner.runtime.notices import Notifier, Wording, open_receivers
from social_norm_reasoner.runtime.referral_store import Store, default_state_dir
from social_norm_reasoner.runtime.referrals import MAX_ACKNOWLEDGED, MAX_OPEN, TAKEN_SECONDS, Referrals

FALLEN = "Someone has fallen."


def cry(incident, act=1.0, speaker="Arthur", **fields):
    usual = {"norm": "call_for_help", "verdict": "uncertain", "danger": FALLEN, "severity": "danger", "confidence": 0.9}
    personal = {"speaker": speaker, "explanation": f"{speaker} cries.", "evidence": Evidence(lines=("My hip!",))}
    sanction = Sanction(kind="refer", not_before=act)
    return Decision(incident=incident, stamp=act, sanction=sanction, **usual | personal | fields)


def noted(*decisions):
    referrals = Referrals()
    for decision in decisions:
        referrals.note(decision, "Ward 3")
    return referrals


def counts(referrals):
    return [(each.id, each.count) for each in referrals.open]


def reopened(folder):
    store = Store(folder, referrals := Referrals())
    store.save()
    return store, referrals


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (cry("a", 2), [("a", 2)]),
        (cry("a", evidence=Evidence(lines=("My hip!", "Help!"))), [("a", 2)]),
        (cry("a", verdict="excused"), [("a", 1)]),
        (cry("b", 90), [("a", 2)]),
        (cry("b", speaker="Joan"), [("a", 1), ("b", 1)]),
        (cry("b", speaker=None), [("a", 1), ("b", 1)]),
        (cry("b", danger="There is a fire."), [("a", 1), ("b", 1)]),
    ],
)
def test_only_a_repeat_of_the_same_danger_is_counted_in(second, expected):
    assert counts(noted(cry("a"), second)) == expected


@pytest.mark.parametrize("kind", ["frames", "sounds"])
def test_a_fall_or_an_alarm_that_goes_on_is_referred_anew_only_once_help_has_had_time_to_come(monkeypatch, kind):
    def seen(stamp):
        return cry("a", stamp, speaker=None, norm="fall", evidence=Evidence(**{kind: (stamp,)}))

    referrals, later = noted(seen(1)), time.time() + TAKEN_SECONDS + 5
    referrals.acknowledge("a")
    referrals.note(seen(6))
    assert counts(referrals) == []
    monkeypatch.setattr(time, "time", lambda: later)
    referrals.note(seen(130))
    assert counts(referrals) == [("a", 1)]


def test_the_same_danger_in_another_place_is_another_referral():
    referrals = noted(cry("a"))
    referrals.note(cry("b"), "Lounge")
    assert [each.place for each in referrals.open] == ["Ward 3", "Lounge"]


def test_any_of_its_incidents_acknowledges_it_and_only_a_new_act_opens_it_again():
    referrals = noted(cry("a"), cry("b", 90))
    referrals.acknowledge("b", "Maria")
    referrals.acknowledge("a", "Paul")
    referrals.note(cry("b", 90, verdict="excused"))
    assert (counts(referrals), [each.acknowledged_by for each in referrals.acknowledged]) == ([], ["Maria"])
    referrals.note(cry("b", 95))
    assert counts(referrals) == [("b", 1)]
    with pytest.raises(InputError, match="no referral"):
        referrals.acknowledge("c")


def test_the_lists_and_the_file_are_bounded(tmp_path):
    store, referrals = reopened(tmp_path)
    for _ in range(2):
        for _ in range(MAX_OPEN + 50):
            referrals.note(cry(name := os.urandom(8).hex(), speaker=name))
        assert (len(referrals.open), sum(each.count for each in referrals.open)) == (MAX_OPEN, MAX_OPEN + 50)
        store.save()
        for each in referrals.open:
            referrals.acknowledge(each.id)
    store.save()
    assert len(referrals.all) == len(reopened(tmp_path)[1].acknowledged) == MAX_ACKNOWLEDGED


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from(["cry", "take", "restart"]), st.sampled_from(["Ann", "Bob", None])), max_size=9)
)
def test_a_cry_waits_until_it_is_acknowledged_whatever_happens(tmp_path_factory, events):
    store, referrals = reopened(folder := tmp_path_factory.mktemp("state"))
    waiting = set()
    for number, (event, speaker) in enumerate(events):
        if event == "cry":
            referrals.note(cry(str(number), speaker=speaker))
            waiting.add(str(number))
        elif event == "take" and waiting:
            referrals.acknowledge(min(waiting))
            waiting -= referrals.acknowledged[-1].incidents.keys()
        elif event == "restart":
            store.save()
            store, referrals = reopened(folder)
        assert sorted(name for each in referrals.open for name in each.incidents) == sorted(waiting)
        assert sum(each.count for each in referrals.open) == len(waiting)


@pytest.mark.parametrize("names", [False, True])
def test_the_file_is_private_and_holds_no_words_and_only_the_name_that_is_allowed(tmp_path, names):
    referrals = noted(cry("a", subject="Tom"), cry("b"))
    referrals.acknowledge("b", "Maria")
    (store := Store(tmp_path, referrals)).save(names)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert [x for x in (b"Arthur", b"Tom", b"hip", b"Maria") if x in stored] == [b"Maria"] * names
    assert stat.S_IMODE(store.path.stat().st_mode) == 0o600
    before, (after,) = referrals.open[0].entry(True), reopened(tmp_path)[1].open
    blank = {"subject": None, "speaker": None, "explanation": "", "evidence": {"frames": [], "lines": [], "sounds": []}}
    assert after.entry(True) == before | blank


def test_a_nameless_cry_is_not_taken_for_one_whose_name_was_lost_in_a_restart(tmp_path):
    Store(tmp_path, noted(cry("a"))).save()
    referrals = reopened(tmp_path)[1]
    referrals.note(cry("b", speaker=None), "Ward 3")
    assert counts(referrals) == [("a", 1), ("b", 1)]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def test_an_erased_name_is_not_written_again_and_a_deleted_file_gets_what_waits(tmp_path):
    referrals = noted(cry("a"))
    referrals.acknowledge("a", "Maria")
    (store := Store(tmp_path, referrals)).save(True)
    run_sql(store.path, "UPDATE referrals SET acknowledged_by = NULL")
    referrals.note(cry("b"))
    store.save(True)
    assert run_sql(store.path, "SELECT acknowledged_by FROM referrals") == [(None,), (None,)]
    store.path.unlink()
    store.save(True)
    assert run_sql(store.path, "SELECT incident FROM referrals") == [("b",)]


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        (lambda path: path.write_bytes(b"no database" * 500), []),
        (lambda path: os.truncate(path, 5000), []),
        (lambda path: run_sql(path, "UPDATE referrals SET facts = '{' WHERE incident = 'a'"), ["b"]),
    ],
)
def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_kept(tmp_path, damage, left):
    (store := Store(tmp_path, noted(cry("a"), cry("b", speaker="Joan")))).save()
    damage(store.path)
    broken = store.path.read_bytes()
    store, referrals = reopened(tmp_path)
    assert [path.read_bytes() for path in store.damaged] == [broken]
    referrals.note(cry("c"))
    store.save()
    assert [each.id for each in reopened(tmp_path)[1].open] == [*left, "c"]


def test_a_file_that_is_damaged_while_the_node_runs_loses_nothing(tmp_path):
    (store := Store(tmp_path, referrals := noted(cry("a")))).save()
    store.path.write_bytes(b"no database" * 500)
    referrals.note(cry("b"))
    store.save()
    assert [each.id for each in reopened(tmp_path)[1].open] == ["a", "b"]


def test_a_file_that_cannot_be_read_yet_is_left_alone_and_joined_later(tmp_path):
    (store := Store(tmp_path, noted(cry("a")))).save()
    run_sql(store.path, "PRAGMA user_version = 2")
    before, store = store.path.read_bytes(), Store(tmp_path, referrals := noted(cry("b")))
    with pytest.raises(OSError, match="later release"):
        store.save()
    assert store.path.read_bytes() == before
    run_sql(store.path, "PRAGMA user_version = 1")
    store.save()
    assert counts(referrals) == counts(reopened(tmp_path)[1]) == [("a", 1), ("b", 1)]


def test_the_wait_goes_on_over_a_restart_and_is_never_negative(tmp_path):
    (store := Store(tmp_path, noted(cry("a"), cry("b", speaker="Joan")))).save()
    run_sql(store.path, "UPDATE referrals SET first_time = first_time + IIF(incident = 'a', -7200, 7200)")
    assert [round(each.waited / 3600) for each in reopened(tmp_path)[1].open] == [2, 0]


def test_each_node_has_a_folder_of_its_own(monkeypatch, tmp_path):
    monkeypatch.setenv("ROS_HOME", str(tmp_path))
    folders = {default_state_dir(name) for name in ("/a/b_c", "/a_b/c", "/a_b_c")}
    assert len(folders) == 3 and all(tmp_path in folder.parents for folder in folders)


@pytest.fixture
def webhook():
    with Webhook() as server:
        yield server


@pytest.fixture
def clock(monkeypatch):
    """The notifier's own, which stands still."""

    class Clock:
        now, strftime, localtime = 0.0, time.strftime, time.localtime

        def monotonic():
            return Clock.now

    monkeypatch.setattr(notices, "time", Clock)
    return Clock


def notifier(webhook, referrals, after=0.0, **wording):
    (receiver,) = open_receivers("notify", [webhook.url])
    return Notifier(receiver, referrals, Wording("/robot", **wording), after, repeat=120)


def drain(notifier):
    while notifier.advance():
        pass


@pytest.mark.parametrize("words", [False, True])
def test_a_notice_says_what_where_and_when_and_who_only_if_allowed(webhook, words):
    referrals = noted(cry("a1b2"))
    drain(notifier(webhook, referrals, link="https://console.example.org/", words=words))
    (notice,) = webhook.delivered
    when = time.strftime("%H:%M:%S", time.localtime(referrals.open[0].last_time))
    assert notice["title"] == "Call for help at Ward 3"
    assert all(part in notice["message"] for part in (FALLEN, when, "a1b2", "https://console.example.org/"))
    assert [part in str(notice) for part in ("Arthur", "hip")] == [words, words]


@pytest.mark.parametrize("status", [500, 302, None])
def test_a_notice_is_tried_again_after_a_growing_pause_and_no_log_shows_the_url(webhook, clock, caplog, status):
    caplog.set_level(logging.DEBUG)
    webhook.answer, told = lambda _: status, notifier(webhook, noted(cry("a")))
    for clock.now in (0, 0.2, 0.3, 0.7, 0.9):
        drain(told)
    assert (len(webhook.tried), webhook.delivered) == (3, [])
    assert "notify 1 (JSON)" in told.worker.failure.standing
    webhook.answer, clock.now = lambda _: 200, 2
    drain(told)
    assert len(webhook.delivered) == 1
    assert SECRET not in caplog.text + told.worker.failure.standing


def test_a_refused_notice_holds_up_no_other_and_is_tried_without_its_picture(webhook, clock):
    webhook.answer, referrals = lambda notice: 413 if notice["attachments"] else 200, Referrals()
    referrals.note(cry("first"), picture=b"pixels")
    drain(told := notifier(webhook, referrals))
    referrals.note(cry("second", speaker="Joan"))
    drain(told)
    assert ["first" in each["message"] for each in webhook.delivered] == [False, True]


def test_one_reminder_lists_all_that_wait_until_they_are_acknowledged(webhook, clock):
    referrals = noted(cry("a"), cry("b", speaker="Joan"))
    drain(told := notifier(webhook, referrals))
    referrals.note(cry("a", 5), "Ward 3")
    for clock.now in (119, 120, 239):
        drain(told)
    referrals.acknowledge("b")
    clock.now = 240
    drain(told)
    referrals.note(cry("c", 250), "Ward 3")
    drain(told)
    referrals.acknowledge("a")
    clock.now = 1000
    drain(told)
    one = "Call for help at Ward 3"
    titles = [one, one, "Still waiting: 2 referrals", f"Still waiting: {one}", one]
    assert [each["title"] for each in webhook.delivered] == titles
    assert "Reported 3 times" in webhook.delivered[-1]["message"]


def test_after_a_restart_a_receiver_gets_what_it_missed_and_a_reminder_of_the_rest(webhook, tmp_path):
    drain(notifier(webhook, referrals := noted(cry("told"))))
    referrals.note(cry("missed", speaker="Joan"), "Lounge")
    Store(tmp_path, referrals).save()
    drain(notifier(webhook, reopened(tmp_path)[1]))
    assert [each["title"] for each in webhook.delivered[1:]] == [
        "Call for help at Lounge",
        "Still waiting: 2 referrals",
    ]


def test_the_second_list_hears_only_of_what_has_waited(webhook):
    drain(notifier(webhook, noted(cry("a")), after=3600))
    assert webhook.tried == []


def test_the_doctor_sends_a_test_notice_and_shows_no_url(webhook, tmp_path):
    def doctor(entry):
        result = CliRunner().invoke(main, ["doctor", "--notify", str(entry)])
        assert SECRET not in result.output
        return result.exit_code

    (file := tmp_path / "urls").write_text(f"# The night shift.\n{webhook.url}\n\n{webhook.url}/other\n")
    assert (doctor(file), len(webhook.delivered)) == (0, 2)
    webhook.answer = lambda _: 500
    assert [doctor(each) for each in (webhook.url, f"nonsense://{SECRET}", SECRET, tmp_path / "absent")] == [1, 2, 2, 2]
