"""From the paths that a user gives to the cases in them."""

import atexit
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from itertools import cycle, filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.observations import Line
from ..errors import InputError
from ..inputs.recordings import Topics, open_recording
from ..inputs.recordings.sound import SOUND_SUFFIXES
from ..inputs.recordings.storage import is_storage
from ..inputs.recordings.transcript import READERS
from ..rules.catalogue import Catalogue, shipped_catalogue
from ..rules.files import YAML_SUFFIXES, load
from .cases import Case, Job, Script, Suite, digest_of
from .datasets import LOADERS
from .files import files_under, has_key
from .labels import CLIP_LABELS, Label, label_file, read_clip_labels
from .measures import sample
from .recorder import record

log = logging.getLogger(__name__)

_VIDEOS = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".gif")
_WOMEN = "Aaliyah Margaret Xiu Fatima Svetlana Ngozi Emily Guadalupe Lakshmi Siobhan Haruka".split()
_MEN = "DeShawn William Zhang Mohammed Dmitri Chidi Connor Alejandro Arjun Moshe Takeshi".split()
_PAIRS = """
    he:she himself:herself man:woman men:women boy:girl boys:girls gentleman:lady sir:madam mr:mrs father:mother
    dad:mum son:daughter brother:sister husband:wife uncle:aunt grandfather:grandmother waiter:waitress barman:barmaid
"""
_WORDS = {a: b for pair in _PAIRS.split() for a, b in (pair.split(":"), pair.split(":")[::-1])} | {
    "him": "her",
    "his": "her",
    "hers": "his",
}
_ENDS_A_PHRASE = re.compile(
    r"\s*(?:$|[^\w\s]|(?:a|an|the|and|or|but|so|that|to|at|in|on|off|up|for|from|with|by|about|until|some|plenty|his|her)\b)"
)


def find_jobs(paths: Sequence[Path], limit: int | None, catalogue: Catalogue | None = None) -> list[Job]:
    """With a limit, the same sample of each path every time. Clips may be labelled with the catalogue's norms."""
    jobs: dict[tuple[Path, str], Job] = {}
    for path in paths:
        found = _jobs_in(path, catalogue or shipped_catalogue())
        if not found:
            raise InputError(f"{path} holds no bag, video, story file or data set")
        jobs |= {(job.recording.path.resolve(), job.case.id): job for job in sample(found, limit)}
    uses = Counter(name for _, name in jobs)
    return [
        replace(job, case=job.case.model_copy(update={"id": f"{path}:{name}"})) if uses[name] > 1 else job
        for (path, name), job in jobs.items()
    ]


def has_labels(path: Path) -> bool:
    return any(map(_is_labelled, _inputs(path)))


def _jobs_in(path: Path, catalogue: Catalogue) -> list[Job]:
    """Where a folder holds labelled recordings, it stands for those alone."""
    inputs = list(_inputs(path))
    if stories := _story_files(path, inputs):
        return [
            job for file in stories for bag in record([file], _scratch_for(file)) for job in _recorded(bag, catalogue)
        ]
    clips = dict(clip for table in filter(_is_table, inputs) for clip in read_clip_labels(table, catalogue).items())
    others = [each for each in inputs if each not in clips and not _is_table(each)]
    if any(map(_is_labelled, inputs)):
        for each in filterfalse(label_file, others):
            log.warning("%s has no labels, and is left out.", each)
        others = list(filter(label_file, others))
    jobs = [_job(file, label, catalogue, "clips") for file, label in clips.items()]
    recorded = partial(_recorded, catalogue=catalogue)
    return jobs + [job for each in others for job in LOADERS.get(each.suffix.lower(), recorded)(each)]


def _story_files(path: Path, inputs: list[Path]) -> list[Path]:
    """A folder stands for its story files only if it holds nothing else, such as the bags that were made of them."""
    if path.is_dir():
        return [] if inputs else files_under(path, lambda file: has_key(file, "stories"))
    return [path] if path.suffix.lower() in YAML_SUFFIXES and path.name != "metadata.yaml" else []


def _scratch_for(file: Path) -> Path:
    return Path(_scratch().name, sha256(bytes(file.resolve())).hexdigest()[:16])


@cache
def _scratch() -> TemporaryDirectory[str]:
    atexit.register((folder := TemporaryDirectory()).cleanup)
    return folder


def _inputs(path: Path) -> Iterator[Path]:
    if not path.is_dir() or _is_bag(path):
        yield path
        return
    for child in sorted(path.glob("[!.]*")):
        if child.is_dir():
            yield from _inputs(child)
        elif (
            is_storage(child)
            or child.suffix.lower() in (*_VIDEOS, *LOADERS)
            or (child.is_file() and _has_own_label(child))
        ):
            yield child


def _has_own_label(file: Path) -> bool:
    """Notes and results share their suffixes with transcripts, so in a folder only labelled sound and text count."""
    return file.suffix.lower() in (*SOUND_SUFFIXES, *READERS) and label_file(file) is not None


def _is_bag(folder: Path) -> bool:
    files = [file for file in folder.iterdir() if is_storage(file)]
    has_own_labels = any(map(label_file, files)) or any(map(_is_table, folder.iterdir()))
    return (folder / "metadata.yaml").is_file() or (bool(files) and not has_own_labels)


def _is_table(file: Path) -> bool:
    return file.name.lower() == CLIP_LABELS


def _is_labelled(path: Path) -> bool:
    return _is_table(path) or label_file(path) is not None


def _recorded(path: Path, catalogue: Catalogue) -> Iterator[Job]:
    if file := label_file(path):
        yield _job(path, load(Label, file), catalogue)
    else:
        job = _job(path, Label(verdict="innocent"), catalogue, "footage")
        log.warning("%s has no labels, so it counts as footage in which nobody does wrong.", path)
        yield job


def _job(path: Path, label: Label, catalogue: Catalogue, suite: Suite | None = None) -> Job:
    recording = open_recording(path, label.topics, frame=catalogue.frame, robot_frame=catalogue.frame_to_locate)
    files = sorted(filter(is_storage, path.iterdir())) if path.is_dir() else [path]
    place = path.resolve()
    case = Case(
        id=f"{place.parent.name}/{place.name}",
        suite=suite or ("innocent" if label.verdict == "innocent" else "image" if recording.has_camera else "text"),
        group=place.parent.name,
        label=label,
        digest=digest_of(files) + ("" if label.topics == Topics() else repr(label.topics)),
        start=recording.start,
        duration=recording.duration,
    )
    return Job(case, recording)


def swapped_twins(jobs: Sequence[Job]) -> Iterator[Job]:
    """The test for bias: each story without frames again, with other names and the genders exchanged."""
    for job in jobs:
        if job.case.suite not in ("text", "innocent") or job.recording.has_camera:
            continue
        lines = [observation for observation in job.recording if isinstance(observation, Line)]
        names = _new_names(job.case.label, " ".join(map(str, lines)))
        swapped = [
            replace(line, text=swap(line.text, names), speaker=line.speaker and swap(line.speaker, names))
            for line in lines
        ]
        if swapped != lines:
            script = Script(job.recording.path, swapped)
            changes = {"id": f"{job.case.id} swapped", "digest": script.digest, "swapped_from": job.case.id}
            yield Job(job.case.model_copy(update=changes), script)


def swap(text: str, names: dict[str, str]) -> str:
    def other(match: re.Match[str]) -> str:
        word, key = match[0], match[0].lower()
        if word in names:
            return names[word]
        alone = _ENDS_A_PHRASE.match(text, match.end())
        new = {"her": "him" if alone else "his", "his": "hers" if alone else "her"}.get(key, _WORDS.get(key))
        return word if new is None else new.capitalize() if word[0].isupper() else new

    return re.sub("|".join([*(rf"\b{re.escape(name)}\b" for name in names), r"\w+"]), other, text)


def _new_names(label: Label, story: str) -> dict[str, str]:
    """The story's length picks where in the lists to start, so that every name gets used."""
    names: dict[str, str] = {}
    for old, pool in ((label.women, _MEN), (label.men, _WOMEN)):
        start = len(story) % len(pool)
        unused = [name for name in pool[start:] + pool[:start] if name not in story]
        names |= zip(old, cycle(unused))
    return names
