"""The pages in a real Chromium."""

import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from days import NOON, SCRIPT, record, spaced
from playwright.sync_api import expect
from scripted import Scripted

from social_norm_reasoner import assembly
from social_norm_reasoner.cli.main import main
from social_norm_reasoner.core.observations import Crowd, Frame, Person, TrackEvent

ROOT = Path(__file__).parents[2]
DESK, PHONE = 1280, 360
MARKUP = "</script><img src=x onerror=\"document.title='x'\"><!-- {{ 1 }} &amp; " + "w" * 120


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def visit(browser):
    """Opens a page in a fresh profile. Any request for more than the page, and any error, fails the test."""
    context, faults = browser.new_context(timezone_id="Asia/Kolkata", offline=True), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or faults.append(request))

    def open_page(file, width=DESK):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert not faults


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("day")
    seen = spaced("Good morning.", f"Tom: Tom cuts in. {MARKUP}", "Ann: Shame!", start=NOON, pace=2)
    seen += spaced("Max edges on.", "I'll punch you.", f"Café {MARKUP}", start=NOON + 3600)
    seen += [Frame(NOON + 4000, np.full((48, 64, 3), 200, np.uint8))]
    seen += spaced(*(f"Number {number}, please." for number in range(110)), start=NOON + 5000, pace=1)
    record(folder, seen)
    run("report", folder / "trace.jsonl", "--out", folder / "page.html")
    return folder


def tab_to(page, target):
    """With the keyboard alone."""
    element = target.element_handle()
    for _ in range(150):
        page.keyboard.press("Tab")
        if element.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}")


def fits(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true; })")
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_review_tells_referrals_first_in_local_time_and_narrows_down(visit, day):
    page = visit(day / "page.html")
    expect(page.locator("section").first).to_contain_text(
        "18:31:40Physical aggression Someone threatens to hurt a person.I'll punch you."
    )
    expect(page.locator("#hours tr")).to_have_text(
        ["NormIn all17:0018:00", "Physical aggression11", "Queueing11", "All norms211"]
    )
    cards, lines = page.locator("#incidents article"), page.locator("#quiet .line")
    expect(cards.nth(1).locator(".words")).to_have_text(["Good morning.", f"Tom: Tom cuts in. {MARKUP}", "Ann: Shame!"])
    expect(cards.nth(1).locator(".decision b")).to_have_text(
        ["Give a reminder: “Excuse me, the line starts over there.”", "Do nothing."]
    )
    assert page.locator("img").evaluate_all("images => images.map(each => each.naturalWidth)") == [64]
    page.get_by_label("1 incident: Queueing, 17:00").click()
    expect(cards.locator("h3")).to_have_text(["Queueing Broken"])
    page.get_by_role("button", name="Show all").click()
    page.locator("#quiet").get_by_role("button", name="Next").click()
    expect(lines).to_have_count(15)
    page.get_by_label("Order").select_option("nearness")
    expect(lines.first).to_contain_text("Max edges on.")
    page.get_by_label("Search").fill("CAFE")
    expect(lines.locator(".words")).to_have_text([f"Café {MARKUP}"])
    expect(cards).to_have_count(0)
    page.locator(".dot.referred").first.click()
    expect(cards.first).to_be_focused()
    assert fits(page) and fits(visit(day / "page.html", PHONE))


def test_the_most_useful_cases_come_first_and_what_is_marked_is_left_out(visit, tmp_path):
    record(tmp_path, spaced("Hello.", "I'll punch you.", "Max slips in.", "Max edges on.", start=NOON))
    run("report", tmp_path / "trace.jsonl", "--out", tmp_path / "page.html")
    page = visit(tmp_path / "page.html")
    cards, useful = page.locator("#incidents article h3"), page.get_by_role("button", name="Most useful")
    expect(cards.first).to_contain_text("Physical aggression")
    useful.click()
    expect(cards.first).to_contain_text("Queueing")
    expect(page.locator("#quiet .line").first).to_contain_text("Max edges on.")
    page.get_by_role("button", name="Right").first.click()
    useful.click()
    expect(cards).to_have_count(2)
    useful.click()
    expect(cards).to_have_count(1)


def test_marks_made_by_keyboard_on_a_phone_survive_a_reload_and_reach_the_benchmark(visit, day, tmp_path, monkeypatch):
    page = visit(day / "page.html", PHONE)
    wrong, line = page.get_by_role("button", name="Wrong").nth(1), page.locator(".line", has_text="Café")
    tab_to(page, page.locator("#referrals a"))
    page.keyboard.press("Enter")
    for target in (page.get_by_role("button", name="Right").first, wrong, line.get_by_role("button")):
        tab_to(page, target)
        page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.type("Smok")
    page.reload()
    expect(wrong).to_have_attribute("aria-pressed", "true")
    expect(line.locator("select")).to_have_value("smoking")
    page.get_by_role("link", name="Your marks").press("Enter")
    tab_to(page, page.locator("#save"))
    with page.expect_download() as saving:
        page.keyboard.press("Enter")
    saving.value.save_as(marks := tmp_path / "marks.json")
    saved = json.loads(marks.read_text("utf-8"))
    assert (saved["format"], saved["marks"][2]["words"]) == (1, f"Café {MARKUP}")

    wrong.click()
    expect(page.locator("#marks")).to_contain_text("1 right, 0 wrong, 1 missed")
    page.locator("#marks input").set_input_files(marks)
    expect(wrong).to_have_attribute("aria-pressed", "true")
    page.locator("#marks input").set_input_files(day / "log.jsonl")
    expect(page.locator("#marks")).to_contain_text("is no file of marks")

    monkeypatch.setattr(assembly, "open_backend", lambda profile: Scripted(SCRIPT, generative=True))
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    run("bench", marks, day / "trace.jsonl", "--profile", "gpu", "--out", tmp_path / "run")
    page = visit(tmp_path / "run/report.html")
    expect(page.locator("#openings article").first).to_contain_text("raised 2, and was right in 1 of them (50%)")
    expect(page.locator(".words", has_text="Café").first).to_have_text(f"Café {MARKUP}")


def test_the_review_says_what_was_not_recorded_and_what_was_measured(visit, tmp_path):
    deed = TrackEvent(
        200, "queueing", Person("track:7", "person 7"), "Someone joins the queue ahead of others.", "done"
    )
    seen = [*spaced("Tom cuts in."), Frame(100, np.zeros((48, 64, 3), np.uint8)), Crowd(200, events=(deed,))]
    record(tmp_path, seen, words=False, pictures=False)
    for name in ("trace", "log"):
        run("report", tmp_path / f"{name}.jsonl", "--out", tmp_path / f"{name}.html")
    page = visit(tmp_path / "trace.html")
    spoken, measured = page.locator("#incidents article").all()
    expect(spoken).to_contain_text("+0:00:00Somebody spoke. The words were not recorded.")
    expect(measured).to_contain_text("person 7")
    expect(measured).to_contain_text("Measured from people's positions.")
    expect(page.locator("#quiet")).to_contain_text("A camera picture, which was not recorded.")
    expect(visit(tmp_path / "log.html").locator("#incidents article").first).to_contain_text("No words were recorded")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Of a model that sees one queue jump, and of one that sees nothing."""
    folder = tmp_path_factory.mktemp("runs")
    stories = [ROOT / "bags" / name for name in ("text/queueing_v3", "text/littering_v3", "image/littering_v1")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assembly, "open_backend", lambda profile: model)
        model = Scripted({"front": SCRIPT["cuts"], "cup": SCRIPT["edges"]}, generative=True)
        run("bench", *stories[:2], "--profile", "gpu", "--out", folder / "keen")
        patch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
        model = Scripted(generative=True)
        run("bench", *stories, "--profile", "gpu", "--out", folder / "mute")
        run("bench", ROOT / "test/released/0.1.0/run", "--out", folder / "released")
    return folder


def test_the_benchmark_s_page_opens_plainly_and_leads_from_a_figure_to_its_stories(visit, runs):
    page = visit(runs / "mute/report.html")
    expect(page.locator("h1")).to_have_text("scripted")
    expect(page.locator("#openings h3")).to_have_text(["Text stories Below guessing", "Image stories Below guessing"])
    expect(page.locator("#text tr", has_text="Time to a decision")).to_contain_text("Not measured")
    page.get_by_label("Suite").select_option("Image stories")
    expect(page.locator("#stories article img")).to_have_count(4)

    page = visit(runs / "keen/report.html", PHONE)
    assert page.locator("figure img").evaluate_all("images => images.map(each => each.naturalWidth > 0)") == [True] * 3
    tab_to(page, page.get_by_text("By question"))
    page.keyboard.press("Enter")
    tab_to(page, page.locator("tr", has_text="Which norm?").first.locator("a"))
    page.keyboard.press("Enter")
    expect(page.locator("#stories h3")).to_have_text(["text/littering_v3 Wrong"])
    expect(page.locator("#stories .why")).to_be_in_viewport()
    expect(page.locator("#stories .why")).to_contain_text("The score is 40%. A decision needs 50%")
    assert fits(page)

    page = visit(runs / "released/report.html")
    expect(page.locator("#stories article").first).to_contain_text("holds no trace")
    expect(page.locator("#stories .decision")).to_have_count(3)


def test_the_comparison_sets_the_reasons_of_two_runs_side_by_side(visit, runs):
    run("compare", runs / "mute", runs / "keen", "--out", runs / "both.html")
    page = visit(runs / "both.html", PHONE)
    expect(page.locator("#openings article")).to_contain_text("points better than Run 1, but that may be chance")
    tab_to(page, page.get_by_role("link", name="better in 1"))
    page.keyboard.press("Enter")
    expect(page.locator("#stories h3")).to_have_text(["text/queueing_v3 Run 2 does best"])
    expect(page.locator("#stories .why").first).to_contain_text("It made no decision.")
    expect(page.locator("#stories .decision").first).to_contain_text("Give a reminder")
    assert fits(page) and fits(visit(runs / "both.html"))
