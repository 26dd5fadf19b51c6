"""`social-norms review`."""

import json
from contextlib import closing
from dataclasses import asdict

import click

from ..assembly import Choices, load_profile, load_rules, open_backend
from ..assist.asking import finish, tidy
from ..assist.review import checked_steps, cues, rank, review_plan
from ..core.window import Scene
from ..hearing.messages import scene_notes
from ._choices import with_choices


@click.command()
@click.option("--scene", "scenes", multiple=True, required=True, metavar="TEXT", help="What the robot sees and hears.")
@click.option("--goal", default="", metavar="TEXT", help="What the plan is for.")
@click.option("--step", "steps", multiple=True, metavar="TEXT", help="A step in plain words. Repeat it, in order.")
@click.option("--plan", "plans", multiple=True, metavar="TEXT", help="A plan to rank, its steps separated by ';'.")
@with_choices
def command(
    choices: Choices, scenes: tuple[str, ...], goal: str, steps: tuple[str, ...], plans: tuple[str, ...]
) -> None:
    """Review a plan of the robot's own, or rank several. Prints one JSON object."""
    if steps and plans:
        raise click.UsageError("give one plan with --step, or several with --plan, but not both")
    given = [[step for step in plan.replace("\n", ";").split(";") if step.strip()] for plan in plans] or [list(steps)]
    checked = [checked_steps(plan) for plan in given]
    scene = Scene(lines=tuple(line for text in scenes for line in scene_notes(0.0, text)))
    goal = goal.strip() and tidy(goal, "the goal")
    profile = load_profile(choices)
    rules = load_rules(choices, profile)
    with closing(open_backend(profile)) as backend:
        reviews = [finish(review_plan(backend, rules, scene, goal, plan)) for plan in checked]
        result = {"format": 1, "cues": finish(cues(backend, rules, scene))}
    result |= (
        {"plans": [asdict(review) for review in reviews], "ranking": rank(reviews)} if plans else asdict(reviews[0])
    )
    click.echo(json.dumps(result, ensure_ascii=False))
