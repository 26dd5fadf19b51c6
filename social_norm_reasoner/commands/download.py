"""`social-norms download`"""

import logging
from pathlib import Path

import click

from ..assembly import Choices, load_profile, open_detector
from ._choices import with_choices

log = logging.getLogger(__name__)


@click.command()
@click.option("--whisper", default="", metavar="MODEL", help="Also fetch Whisper, such as base, for replaying sound.")
@with_choices
def command(whisper: str, choices: Choices) -> None:
    """Fetch a profile's models and any detector, so that the node starts with no network."""
    from ..model_files import download, models_of
    from ..recordings.sound import whisper_model

    names = models_of(load_profile(choices))
    if not names:
        log.info("This profile runs no model on this machine.")
    if whisper:
        names.append(whisper_model(whisper))
    for name in names:
        click.echo(f"{name}\t{download(name)}")
    if name := choices.detector_model:
        click.echo(f"{name}\t{_download_detector(name)}")


def _download_detector(name: str) -> Path:
    """By loading it, which also shows that it can find people."""
    from transformers.utils import cached_file

    open_detector(name, "cpu")
    return Path(cached_file(str(Path(name).expanduser()), "config.json", local_files_only=True)).parent
