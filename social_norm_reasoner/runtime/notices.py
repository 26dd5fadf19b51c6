"""Telling people of referrals, through Apprise. A receiver's URL holds secrets, so no message here shows one."""

import logging
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from apprise import Apprise, AppriseAsset, NotifyFormat, NotifyType
from apprise.attachment.memory import AttachMemory

from ..errors import InputError, Trouble
from .referrals import Referral, Referrals
from .worker import Worker

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30.0
_LISTED = 10


@dataclass(frozen=True)
class Notice:
    title: str
    body: str
    picture: bytes = b""


class Receiver:
    def __init__(self, name: str, apprise: Apprise) -> None:
        service = apprise[0]
        self.name = f"{name} ({service.service_name})"
        self.key = sha256(f"{name} {service.url()}".encode()).hexdigest()[:8]
        """The same after a restart, and too short to give the URL away."""
        self._apprise = apprise

    def send(self, notice: Notice) -> bool:
        picture = AttachMemory(notice.picture, "referral.jpg", "image/jpeg") if notice.picture else None
        return bool(
            self._apprise.notify(notice.body, notice.title, NotifyType.FAILURE, NotifyFormat.TEXT, attach=picture)
        )


def is_file(entry: str) -> bool:
    return entry.startswith(("/", "~")) and "://" not in entry


def open_receivers(parameter: str, entries: Sequence[str]) -> list[Receiver]:
    """Each entry is an Apprise URL, or a file with one on each line."""
    for name in ("apprise", "urllib3"):  # Their warnings quote URLs.
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    # A redirect would turn a POST into a GET that succeeds. Apprise's own time limit runs on threads that all share.
    asset = AppriseAsset(http_redirects=False, async_mode=False, service_timeout=0)
    receivers: list[Receiver] = []
    for url in (url for entry in entries for url in (_urls_in(entry) if is_file(entry) else [entry])):
        services = Apprise(asset=asset)
        if not services.add(url):
            raise InputError(f"{parameter}: entry {len(receivers) + 1} is not a URL that Apprise can use")
        for service in services:
            receivers.append(Receiver(f"{parameter} {len(receivers) + 1}", Apprise(service, asset)))
    return receivers


def _urls_in(file: str) -> list[str]:
    try:
        lines = [line.strip() for line in Path(file).expanduser().read_text("utf-8-sig", "replace").splitlines()]
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    if not (urls := [line for line in lines if line and not line.startswith("#")]):
        raise InputError(f"{file} holds no URL")
    return urls


@dataclass(frozen=True)
class Wording:
    """What, where and when. With `words`, also who and what was said."""

    robot: str
    link: str = ""
    words: bool = False

    def notice(self, referral: Referral) -> Notice:
        decision = referral.decision
        lines = [self._summary(referral)]
        if self.words:
            people = {"Speaker": decision.speaker, "Subject": decision.subject}
            lines += [f"{role}: {name}" for role, name in people.items() if name]
            lines += decision.evidence.lines
        return Notice(self._headline(referral), self._body(lines), referral.picture)

    def reminder(self, referrals: Sequence[Referral]) -> Notice:
        newest = sorted(referrals, key=lambda each: -each.last_time)
        lines = [self._summary(each) for each in newest[:_LISTED]]
        lines += [f"And {len(newest) - _LISTED} more."] if newest[_LISTED:] else []
        what = f"{len(newest)} referrals" if newest[1:] else self._headline(newest[0])
        return Notice(f"Still waiting: {what}", self._body(lines))

    def _headline(self, referral: Referral) -> str:
        norm, zone = referral.decision.norm.replace("_", " ").capitalize(), referral.decision.zone
        return f"{norm}{f' in {zone}' if zone else ''} at {referral.place or self.robot}"

    def _summary(self, referral: Referral) -> str:
        again = f" Reported {referral.count} times since {_clock(referral.first_time)}." if referral.count > 1 else ""
        facts = f"Referral {referral.id} of {self.robot} ({referral.decision.norm})."
        what = f" {referral.decision.danger}" if referral.decision.danger else ""
        return f"{self._headline(referral)}, {_clock(referral.last_time)}.{what}{again} {facts}"

    def _body(self, lines: Sequence[str]) -> str:
        return "\n".join(filter(None, [*lines, self.link]))


def _clock(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S %Z", time.localtime(seconds))


class Notifier:
    """Tells one receiver of each referral that has waited `after` seconds, and reminds it every `repeat`.

    It has a worker of its own, so a slow receiver holds up nobody else.
    """

    def __init__(self, receiver: Receiver, referrals: Referrals, wording: Wording, after: float, repeat: float) -> None:
        self.receiver = receiver
        self.worker = Worker("notices", self.advance, Trouble(f"{receiver.name} has not been told of a referral"))
        self._referrals = referrals
        self._wording = wording
        self._after = after
        self._repeat = repeat
        self._tries: dict[tuple[str, int], int] = {}
        """The failures of each notice that is still to be delivered."""
        self._reminded = -math.inf
        self._pause, self._resume = 0.0, -math.inf

    @property
    def has_news(self) -> bool:
        """Whether a notice is due that has not failed yet."""
        return any(not self._tries.get(name) for name in self._untold(self._waiting()))

    def advance(self) -> bool:
        """Send one notice, if any is due. A new one goes first and at once, so one that is refused blocks no other."""
        now, key = time.monotonic(), self.receiver.key
        untold = self._untold(waiting := self._waiting())
        self._tries = {name: self._tries.get(name, 0) for name in untold}
        told = [each for each in waiting if key in each.told]
        is_reminder_due = bool(told) and now - self._reminded >= self._repeat
        name = min(self._tries, key=self._tries.__getitem__, default=None)
        if name and (not self._tries[name] or (now >= self._resume and not is_reminder_due)):
            notice = self._wording.notice(untold[name])
            if self._send(Notice(notice.title, notice.body) if self._tries[name] % 2 else notice):
                self._referrals.mark_told(untold[name], key)
                self._reminded = self._reminded if told else now
            else:  # The picture may be why, so every other try goes without it.
                self._tries[name] += 1
        elif is_reminder_due and now >= self._resume:
            if self._send(self._wording.reminder(told)) or untold:
                self._reminded = now
        else:
            if not (untold or is_reminder_due):
                self.worker.failure.mend()
            return False
        return True

    def _waiting(self) -> list[Referral]:
        return [each for each in self._referrals.open if each.waited >= self._after]

    def _untold(self, waiting: Sequence[Referral]) -> dict[tuple[str, int], Referral]:
        return {(each.id, each.news): each for each in waiting if each.told.get(self.receiver.key) != each.news}

    def _send(self, notice: Notice) -> bool:
        if is_delivered := self.receiver.send(notice):
            self._pause = 0.0
        else:
            self.worker.failure.note("it refuses notices, or cannot be reached")
            self._pause = min(2 * self._pause or FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        self._resume = time.monotonic() + self._pause
        return is_delivered
