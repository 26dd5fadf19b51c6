"""What a captioner writes for a sound."""

import pytest
from scripted import scripted_monitor

from social_norm_reasoner.inputs.messages import utterances


def judged(monitor, *rows):
    decisions = monitor.run(line for stamp, row in rows for line in utterances(stamp, row))
    return list({each.incident: each for each in decisions}.values())


def test_one_uproar_calls_a_human_once_and_a_later_one_again():
    monitor = scripted_monitor({"Screaming": {"Someone screams": 0.9}, "Smash": {"Glass breaks": 0.9}})
    rows = (0, "[Smash]"), (4, "[Screaming]"), (8, "[Screaming]"), (12, "[Music]"), (20, "Ann: (Screaming)")
    assert [(each.danger, each.speaker, each.subject, each.sanction.kind) for each in judged(monitor, *rows)] == [
        ("Glass breaks.", None, None, "refer"),
        ("Someone screams.", "Ann", None, "refer"),
    ]


@pytest.mark.parametrize(("act", "outcomes"), [("physically attacks", [("uncertain", None)]), ("insults", [])])
def test_the_model_judge_may_refer_a_tag_but_accuses_nobody_of_it(act, outcomes):
    monitor = scripted_monitor({"Tom roars": {act: 0.99, "danger" if outcomes else "offence": 0.99}}, generative=True)
    assert [(each.verdict, each.subject) for each in judged(monitor, (0, "Tom: [Tom roars]"))] == outcomes
