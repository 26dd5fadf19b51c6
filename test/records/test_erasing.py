"""Erasing by command and by age, from real traces, logs, marks and stores."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from days import NOON, page_data, record, spaced
from hypothesis import given, settings
from hypothesis import strategies as st

from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Crowd, Frame, Line, Person
from social_norm_reasoner.eval.site import take_review
from social_norm_reasoner.records import json_lines
from social_norm_reasoner.records.files import locked
from social_norm_reasoner.records.history import History
from social_norm_reasoner.records.json_lines import JsonLines, rewrite
from social_norm_reasoner.records.keeping import DAY, Keeper, add_to_listing
from social_norm_reasoner.records.people_log import open_log, row_of
from social_norm_reasoner.records.reading import Logs

RELEASED = Path(__file__).parents[1] / "released/0.1.0/decisions.jsonl"


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def at(stamp):
    return datetime.fromtimestamp(stamp).isoformat()


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.name != "erased"}


def everything(folder):
    return b"".join(contents(folder).values()).decode(errors="replace")


def history(folder):
    return History(Logs([folder / "trace.jsonl", folder / "log.jsonl"]))


def said(folder):
    return [moment.quote for moment in history(folder).moments if moment.quote]


def store(file, *rows):
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA user_version = 1")
        database.execute(
            "CREATE TABLE IF NOT EXISTS referrals (incident, first_time, acknowledged_time, acknowledged_by)"
        )
        database.executemany("INSERT INTO referrals VALUES (?, ?, ?, ?)", rows)
        return database.execute("SELECT incident, acknowledged_by FROM referrals").fetchall()


def frame(stamp):
    return Frame(stamp, np.full((8, 8, 3), int(stamp) % 250, np.uint8))


def test_a_person_goes_from_all_that_a_node_has_stored_and_the_others_stay(tmp_path, monkeypatch):
    monkeypatch.setenv("ROS_HOME", str(tmp_path / "ros"))
    state = tmp_path / "ros/social_norm_reasoner/ward/social_norm_reasoner"
    seen = spaced("Tom: Tom cuts in.", "Zoë Berg: Shame on you, rascal!", "Bob: Is zoë berg in?", start=NOON, pace=2)
    seen += [
        frame(NOON + 10),
        frame(NOON + 200),
        *spaced("Zoë Berg: I'll punch you.", "Bob: Hm.", start=NOON + 300, pace=2),
    ]
    seen += spaced("[Zoë goes to the toilet.]", "Zoëlla: Hello, Zoë.", "Zoë: My hip aches.", start=NOON + 600)
    tom, zoe = dict.fromkeys(decision.incident for decision in record(tmp_path, seen))
    marks = [{"incident": tom, "mark": "right"}, {"incident": zoe, "mark": "wrong"}]
    marks += [{"stamp": line.stamp, "words": str(line), "mark": "missed"} for line in seen[-2:]]
    (tmp_path / "trace.jsonl.marks.json").write_text(json.dumps({"format": 1, "marks": marks}))
    add_to_listing(state, [tmp_path / "trace.jsonl", tmp_path / "log.jsonl"])
    store(state / "referrals.sqlite3", (zoe, NOON, NOON, "Max"), ("a", NOON, NOON, "Zoë Berg"), ("b", NOON, None, None))

    before = contents(tmp_path)
    planned = run("erase", "--person", "Zoë Berg", "--dry-run")
    assert contents(tmp_path) == before
    assert run("erase", "--person", "Zoë Berg") == planned.replace("would be ", "")

    left = everything(tmp_path).replace("\\u00eb", "ë").replace("Zoëlla", "").lower()
    assert [word for word in ("zoë", "berg", "rascal", "punch", "toilet", "hip aches", zoe) if word in left] == []
    assert said(tmp_path) == ["Tom: Tom cuts in.", "Bob: Is … in?", "Bob: Hm.", "Zoëlla: Hello, …."]
    (incident,) = history(tmp_path).incidents
    assert (incident.final.subject, incident.final.reactions) == ("Tom", ("scolding",))
    pictures = {each.stamp for moment in history(tmp_path).moments for each in moment.inputs if each.jpeg}
    assert pictures == {NOON + 200}
    assert [mark.word for mark in take_review([tmp_path / "trace.jsonl"])[0].marks] == ["right", "missed"]
    assert store(state / "referrals.sqlite3") == [("a", None), ("b", None)]


@settings(max_examples=15)
@given(st.integers(), st.integers(0, 40), st.integers(1, 30))
def test_a_stretch_takes_its_own_words_and_no_other_line(tmp_path_factory, seed, start, length):
    folder, chance = tmp_path_factory.mktemp("stretch"), random.Random(seed)
    talk = ("Tom cuts in", "Shame", "I'll punch you", "Hello")
    lines = [
        Line(NOON + 4 * number, f"{chance.choice(talk)} <{number}>.", speaker=chance.choice(["Tom", "Ann", None]))
        for number in range(12)
    ]
    record(folder, lines)
    since, until = NOON + start, NOON + start + length
    outside = {each.id for each in history(folder).incidents if not since <= each.stamp < until}
    run("erase", folder, "--since", at(since), "--until", at(until))
    kept = [line for line in lines if not since <= line.stamp < until]
    assert [line for line in lines if line.text in everything(folder)] == kept
    assert said(folder) == list(map(str, kept))
    assert {each.id for each in history(folder).incidents} == outside


def test_a_log_of_the_first_release_and_its_torn_and_older_parts_are_erased_from(tmp_path):
    first, other, hers = RELEASED.read_bytes().splitlines(keepends=True)
    (tmp_path / "log.1").write_bytes(first + hers[:-10] + b"\n" + hers.replace(b'"incident"', b'"?"') + hers)
    (tmp_path / "log").write_bytes(other)
    run("erase", tmp_path / "log", "--person", "yasmin")
    assert "Yasmin" not in everything(tmp_path) and "disgusting" not in everything(tmp_path)
    assert (tmp_path / "log").read_bytes() == other and (tmp_path / "log.1").read_bytes().startswith(first)
    run("report", tmp_path / "log", "--out", tmp_path / "page.html")
    assert len(page_data(tmp_path / "page.html")["incidents"]) == 2
    assert "make it again" in run("erase", tmp_path / "page.html", "--person", "Fiona", status=2)


def test_a_tracked_person_leaves_the_people_log(tmp_path):
    people = tuple(Person(f"track:{name}", place=(1, 2)) for name in ("5", "51", "6"))
    with open_log(tmp_path / "people") as log:
        for stamp in (NOON, NOON + 10):
            print(row_of(Crowd(stamp, people, groups=(("5", "6"),), queues={"desk": ("51", "5")}), ""), file=log)
    run("erase", tmp_path / "people", "--person", "person 5", "--since", at(NOON + 5))
    early, late = map(json.loads, (tmp_path / "people").read_text().splitlines())
    assert len(early["people"]) == 3 and [each["id"] for each in late["people"]] == ["51", "6"]
    assert (late["groups"], late["queues"]) == ([], {"desk": ["51"]})


def test_rows_without_a_date_go_only_by_the_age_of_their_file(tmp_path, caplog):
    record(tmp_path, spaced("Ann: Hello.", "Bob: Good day."))
    os.utime(tmp_path / "trace.jsonl", (NOON, NOON))
    run("erase", tmp_path, "--since", at(NOON - 60))
    run("erase", tmp_path, "--until", at(NOON))
    run("erase", tmp_path, "--person", "Bob")
    assert said(tmp_path) == ["Ann: Hello."] and "have no date" in caplog.text
    run("erase", tmp_path, "--until", at(NOON + 1))
    assert said(tmp_path) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "say what to erase"),
        (["--person", " "], "needs a letter"),
        (["--person", "Ann"], "Ann Berg or Ann Smith"),
        (["--since", "noon"], "no time such as"),
        (["--since", "2026-06-01", "--until", "2026-06-01"], "ends before it begins"),
        (["--older-than", "nan"], "a number of days"),
        ([__file__, "--older-than", "0"], "is no log"),
    ],
)
def test_a_doubtful_command_is_refused_and_erases_nothing(tmp_path, arguments, cause):
    record(tmp_path, spaced("Ann Berg: Hello.", "Ann Smith: Good day.", start=NOON))
    before = contents(tmp_path)
    assert cause in run("erase", tmp_path, *arguments, status=2) and contents(tmp_path) == before


def test_a_damaged_file_is_named_and_the_others_are_erased(tmp_path):
    record(tmp_path, spaced("Ann: Hello.", start=NOON))
    (tmp_path / "marks.json").write_text('{"format": 1, "marks": [')
    (tmp_path / "notes.txt").write_text("Ann")
    assert "marks.json is not valid JSON" in run("erase", tmp_path, "--person", "Ann", status=2)
    assert said(tmp_path) == [] and (tmp_path / "notes.txt").read_text() == "Ann"


WRITER = """
import sys, pathlib
from social_norm_reasoner.records import json_lines
json_lines.BACKUPS = 50
log = json_lines.JsonLines(pathlib.Path(sys.argv[1]), max_bytes=1000)
for number in range(3000):
    log.write(str(number))
    if number % 50 == 0:
        log.flush(60), print(flush=True), input()
log.flush(60)
"""


def test_no_line_is_lost_that_another_process_writes_and_rotates_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr(json_lines, "BACKUPS", 50)
    path = tmp_path / "log"

    def evens(line, written):
        return b"" if int(line) % 2 else line

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes) as writer:
        while writer.stdout.readline():
            writer.stdin.write(b"\n")
            rewrite(path, evens)
    rewrite(path, evens)
    with JsonLines.opened(path) as parts:
        assert [int(line) for part in parts for line in part] == list(range(0, 3000, 2)) and len(parts) > 5
    assert not list(tmp_path.glob(".*"))


def test_an_eraser_that_hangs_holds_up_no_writer(tmp_path):
    log = JsonLines(tmp_path / "log")
    with locked(tmp_path / "log"):
        log.write("{}")
        assert "another program holds" in log.failure.standing
    log.flush()
    assert (tmp_path / "log").read_text() == "{}\n"


def test_the_days_take_the_old_from_earlier_files_too_and_leave_a_waiting_referral(tmp_path):
    old, new = time.time() - 3 * DAY, time.time() - DAY
    record(tmp_path, spaced("Ann: I'll punch you.", start=old) + spaced("Tom: Tom cuts in.", start=new))
    add_to_listing(tmp_path / "state", [tmp_path / "log.jsonl"])
    referrals = tmp_path / "state/referrals.sqlite3"
    store(referrals, ("old", old, old, "Max"), ("waits", old, None, None), ("new", new, new, "Eve"))
    with closing(Keeper(tmp_path / "state", [tmp_path / "trace.jsonl"], days=2)) as keeper:
        deadline = time.monotonic() + 60
        while "punch" in (tmp_path / "trace.jsonl").read_text():
            assert time.monotonic() < deadline, keeper.warnings
            time.sleep(0.05)
    assert store(referrals) == [("waits", None), ("new", "Eve")]
    assert said(tmp_path) == ["Tom: Tom cuts in."] and "punch" not in (tmp_path / "log.jsonl").read_text()


def test_what_holds_words_is_its_owner_s_alone_also_where_an_earlier_release_made_it(tmp_path):
    for name in ("trace.jsonl", "trace.jsonl.1", "page.html"):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o664)
    record(tmp_path, spaced("Ann: Hello.", "Bob: Hello.", start=NOON))
    (tmp_path / "log.jsonl").unlink()
    open_log(tmp_path / "people").close()
    run("report", tmp_path / "trace.jsonl", "--out", tmp_path / "page.html")
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
    run("erase", tmp_path / "trace.jsonl", "--person", "Ann")
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
