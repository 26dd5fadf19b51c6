import time
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from site_plan import SETTING

from social_norm_reasoner.errors import InputError
from social_norm_reasoner.rules.settings import load_catalogue
from social_norm_reasoner.rules.zones import is_within

SQUARE = "polygon: [[0, 0], [1, 0], [1, 1], [0, 1]]"


@pytest.fixture
def loaded(tmp_path):
    def load(text):
        (tmp_path / "site.yaml").write_text(text, "utf-8")
        return load_catalogue(setting=str(tmp_path / "site.yaml"))

    return load


def stamp(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("2026-01-15T20:59:59+00:00", False),
        ("2026-01-15T21:00:00+00:00", True),
        ("2026-01-15T23:00:00+00:00", True),
        ("2026-01-16T05:59:59+00:00", True),
        ("2026-01-16T06:00:00+00:00", False),
        ("2026-03-28T05:30:00+00:00", True),
        ("2026-03-29T05:30:00+00:00", False),
        ("2026-10-24T20:30:00+00:00", True),
        ("2026-10-25T20:30:00+00:00", False),
    ],
)
def test_hours_are_those_of_the_sites_wall_clock_over_midnight_and_its_changes(when, holds):
    assert load_catalogue(setting=SETTING).holds("noise", ["lounge"], stamp(when)) == holds


def test_without_a_time_zone_the_machines_counts(loaded, monkeypatch):
    catalogue, found = loaded("norms: {noise: {hours: 22:00-07:00}}"), []
    with monkeypatch.context() as patch:
        for zone in ("JST-9", "UTC0"):
            patch.setenv("TZ", zone)
            time.tzset()
            found.append(catalogue.holds("noise", [], stamp("2026-01-15T14:00+00:00")))
    time.tzset()
    assert found == [True, False]


@given(*[st.integers(0, 1439)] * 3)
def test_a_span_holds_the_minutes_from_its_start_up_to_its_end(start, length, minute):
    first, last, now = (f"{each // 60 % 24:02}:{each % 60:02}" for each in (start, start + length, minute))
    assert not length or is_within([f"{first}-{last}"], now) == ((minute - start) % 1440 < length)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("22:00-7:00", ("22:00-07:00",)),
        ("22.00 \u2013 07.00", ("22:00-07:00",)),
        ("[9:00 to 17:00, 22:00-24:00]", ("09:00-17:00", "22:00-24:00")),
        ("24:00-06:00", ("00:00-06:00",)),
    ],
)
def test_hours_as_people_type_them(loaded, typed, hours):
    assert loaded(f"norms:\n  noise:\n    hours: {typed}").norms["noise"].hours == hours


def test_a_room_may_have_a_number_and_be_closed_for_good(loaded):
    catalogue = loaded(f"zones: {{12: {{{SQUARE}, out_of_bounds: yes}}}}\nnorms: {{noise: {{zones: 12}}}}")
    assert catalogue.holds("noise", ["12"], 0) and not catalogue.has_hours
    assert catalogue.is_out_of_bounds("12", stamp("2026-01-15T23:59:59+00:00"))


def test_a_rooms_number_stays_as_it_was_typed(loaded):
    assert list(loaded(f"zones: {{010: {{{SQUARE}}}, 1.10: {{{SQUARE}}}}}").zones) == ["010", "1.10"]


def test_an_extending_setting_changes_one_key_of_a_zone_and_lifts_a_limit(loaded):
    catalogue = loaded(
        f"extends: {SETTING}\nzones: {{kitchen: {{out_of_bounds: no}}}}\nnorms: {{noise: {{hours: []}}}}"
    )
    assert not catalogue.has_hours and catalogue.has_private_zone and catalogue.norms["noise"].zones == ("lounge",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"zones: {{hall: {{{SQUARE}}}}}\nnorms: {{noise: {{zones: [hal]}}}}", "'hal' is not one of the zones: hall"),
        ("norms: {noise: {zones: [hall]}}", "'hall' is not one of the zones: none is marked"),
        ("zones: {hall: {polygon: [[0, 0], [1, 1], [1, 0], [0, 1]]}}", "zones.hall: its polygon crosses"),
        ("zones: {hall: {polygon: [[0, 0], [8, 4]]}}", "zones.hall: its polygon needs three or more corners"),
        ("zones: {hall: {polygon: []}}", "needs three or more corners"),
        ("zones: {hall: {polygon: [0, 0, 1, 0, 1, 1]}}", "two numbers in square brackets"),
        (f"zones: {{hall: {{{SQUARE}, privat: true}}}}", "zones.hall.privat: unknown key"),
        (f'zones: {{"a\\nb": {{{SQUARE}}}}}', "one line"),
        (f"zones: {{hall: {{{SQUARE}, out_of_bounds: night}}}}", "'night' is not of the form 22:00-07:00"),
        (f"zones: {{a: {{{SQUARE}}}, b: {{{SQUARE}, frame: odom}}}}", "one frame, not in map and odom"),
        ("zones:\n" + "".join(f"  z{n}: {{{SQUARE}}}\n" for n in range(201)), "at most 200"),
        ("norms: {noise: {hours: 22:00}}", r"norms.noise.hours.0: '22:00' is not of the form"),
        ("norms: {noise: {hours: 10pm-7am}}", "24-hour clock"),
        ("norms: {noise: {hours: 9:00-5:00}}", "may be on a 12-hour clock"),
        ("norms: {noise: {hours: 22:00-25:00}}", "after 24:00"),
        ("norms: {noise: {hours: 07:00-07:00}}", "ends as it begins"),
        ("norms: {fall: {hours: 22:00-07:00}}", "norms.fall: a danger counts everywhere and always"),
        ("norms: {interrupting: {hours: 22:00-07:00}}", "binds the robot alone"),
        ("timezone: Berlin", "timezone: 'Berlin' is no time zone"),
        ("timezone: Europe", "is no time zone"),
        ("timezone: /etc/localtime", "is no time zone"),
    ],
    ids=lambda text: text[:40],
)
def test_a_typed_mistake_is_named(loaded, text, cause):
    with pytest.raises(InputError, match=cause):
        loaded(text)
