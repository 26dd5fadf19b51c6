"""The node on the cpu profile, with recordings played to its `audio_topic` at their own pace.

    python benchmarks/listening.py FOLDER [--noise ROOM.wav] [--talk]

Each sound file in FOLDER holds one spoken danger. It prints how many were referred, and how soon after the last word.
With --talk they are played as steady talk instead, and it prints the node's share of a core. Use a quiet machine.
"""

import array
import json
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
import psutil
from std_msgs.msg import Int16MultiArray, String

from social_norm_reasoner.core.observations import RATE, Samples
from social_norm_reasoner.inputs.recordings.media import SoundTrack
from social_norm_reasoner.inputs.recordings.sound import SOUND_SUFFIXES

sys.path.append(str(Path(__file__).parents[1] / "test"))
from robot import Robot

NODE = [sys.executable, "-m", "social_norm_reasoner", "node", "--profile", "cpu"]
MESSAGE_SAMPLES = 1024
SPEECH_LEVEL, NOISE_BELOW = 0.05, 10
PAUSE_SECONDS, PROMPT_SECONDS = 0.7, 3.0


def read(file: Path) -> Samples:
    """Without the silence at its ends."""
    samples = np.concatenate([chunk.samples for chunk in SoundTrack(file)])
    first, *_, last = np.flatnonzero(np.abs(samples) > 0.03 * np.abs(samples).max())
    return samples[first:last] * SPEECH_LEVEL / samples[first:last].std()


class Room:
    """A microphone that sends noise, and whatever is said."""

    def __init__(self, robot: Robot, noise: Samples) -> None:
        self._robot, self._noise = robot, noise * 10 ** (-NOISE_BELOW / 20)
        self._publisher = robot.publisher(Int16MultiArray, "audio")
        self._sent, self._start = 0, time.monotonic()

    def play(self, samples: Samples) -> None:
        for start in range(0, len(samples), MESSAGE_SAMPLES):
            part = samples[start : start + MESSAGE_SAMPLES]
            part = part + self._noise.take(range(self._sent, self._sent + len(part)), mode="wrap")
            self._sent += len(part)
            while (left := self._start + self._sent / RATE - time.monotonic()) > 0:
                self._robot.executor.spin_once(left)
            self._publisher.publish(Int16MultiArray(data=array.array("h", (part.clip(-1, 1) * 32767).astype("i2"))))

    def wait(self, seconds: float) -> None:
        self.play(np.zeros(round(seconds * RATE), np.float32))

    def settle(self) -> None:
        """Until the node has judged all that it has heard."""
        seen = len(self._robot.reports) + 1
        while not any(each["speech_waiting"] + each["lines_waiting"] == 0 for each in self._robot.reports[seen:]):
            self.wait(0.2)


def referrals(robot: Robot, room: Room, clips: list[Samples]) -> str:
    given = robot.listen(String, "social_norm_reasoner/decisions_json", lambda each: (time.monotonic(), each.data))
    delays = []
    for clip in clips:
        robot.forget()
        room.wait(1.0)
        given.clear()
        room.play(clip)
        last_word = time.monotonic()
        room.wait(1.0)
        room.settle()
        delays += [at - last_word for at, text in given if json.loads(text)["sanction"]["kind"] == "refer"][:1]
    prompt = sum(delay <= PROMPT_SECONDS for delay in delays)
    times = f"; median {statistics.median(delays):.1f} s, longest {max(delays):.1f} s" if delays else ""
    return f"{len(delays)} of {len(clips)} referred, {prompt} within {PROMPT_SECONDS:.0f} s{times}"


def share_of_a_core(robot: Robot, room: Room, clips: list[Samples]) -> str:
    process, talk = psutil.Process(robot.process.pid), [np.pad(each, (0, int(PAUSE_SECONDS * RATE))) for each in clips]
    before, seconds = sum(process.cpu_times()[:2]), sum(map(len, talk)) / RATE
    room.play(np.concatenate(talk))
    room.settle()
    used = sum(process.cpu_times()[:2]) - before
    return f"{len(clips)} sentences in {seconds:.0f} s took {used / seconds:.2f} of a core"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--noise", type=click.Path(exists=True, path_type=Path), help="It is played 10 dB below the speech.")
@click.option("--talk", is_flag=True)
def main(folder: Path, noise: Path | None, talk: bool) -> None:
    clips = [read(file) for file in sorted(folder.iterdir()) if file.suffix in SOUND_SUFFIXES]
    background = read(noise) if noise else np.random.default_rng(0).normal(0, SPEECH_LEVEL / 30, RATE).astype("f4")
    topics = {"audio_topic": "audio", "camera_topic": "none"}
    with TemporaryDirectory(prefix="room") as home, Robot(Path(home), command=NODE, **topics) as robot:
        robot.ready(600)
        click.echo((share_of_a_core if talk else referrals)(robot, Room(robot, background), clips))


if __name__ == "__main__":
    main()
