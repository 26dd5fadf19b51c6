"""A microphone's way to the judges. Finding speech and writing it down each have a worker."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from ..core.observations import RATE, Line, Sound
from ..errors import Trouble
from ..inputs.recogniser import Transcribe, VoiceDetector, lines_of
from ..inputs.sound import CHUNK_SECONDS, SoundWindows
from ..limits import MAX_WAITING_SPEECH
from .worker import Worker

BEHIND_SECONDS = 5.0


class Listener:
    """Call it from one thread. `deliver` is called from another, with lines and the epoch in which they were said."""

    def __init__(
        self, transcribe: Transcribe | None, deliver: Callable[[Sequence[Line], int], None], lost: Trouble
    ) -> None:
        self._deliver, self._lost = deliver, lost
        self._windows = SoundWindows()
        self._chunks: deque[tuple[Sound | None, int]] = deque(maxlen=round(MAX_WAITING_SPEECH / CHUNK_SECONDS))
        """None stands for a break in the sound."""
        self._speech: deque[tuple[Sound, int, float]] = deque()
        """Each with the time from which it waits. The first stays until its lines are out."""
        self._epoch = 0
        self._is_detecting = False
        self.workers: list[Worker] = []
        if transcribe:
            self._transcribe, self._detector = transcribe, VoiceDetector()
            self._detection = Worker("voice", self._detect, Trouble("the voice detector failed"))
            self._recognition = Worker("whisper", self._recognise, Trouble("Whisper failed"))
            self.workers = [self._detection, self._recognition]

    @property
    def waiting(self) -> int:
        """Stretches of speech. Sound that has yet to be searched counts as one."""
        return bool(self._chunks or self._is_detecting) + len(self._speech)

    @property
    def warning(self) -> str:
        oldest = next(iter(self._speech.copy()), None)
        behind = len(self._chunks) * CHUNK_SECONDS + (time.monotonic() - oldest[2] if oldest else 0.0)
        return f"listening is behind: speech has waited {behind:.0f} s for Whisper" if behind > BEHIND_SECONDS else ""

    def push(self, chunk: Sound, epoch: int) -> Iterable[Sound]:
        """It gives what is now due for the sound judge."""
        self._epoch = epoch
        self._enqueue(chunk)
        return self._windows.push(chunk)

    def flush(self) -> Iterable[Sound]:
        self._enqueue(None)
        return self._windows.flush()

    def _enqueue(self, chunk: Sound | None) -> None:
        if self.workers:
            if len(self._chunks) == self._chunks.maxlen:
                self._lost.note("the voice detector is too far behind")
            self._chunks.append((chunk, self._epoch))
            self._detection.wake()

    def _detect(self) -> bool:
        self._is_detecting = bool(self._chunks)
        if not self._is_detecting:
            return False
        chunk, epoch = self._chunks.popleft()
        for speech in self._detector.push(chunk) if chunk else self._detector.flush():
            if sum(len(each.samples) for each, *_ in self._speech.copy()) > MAX_WAITING_SPEECH * RATE:
                self._lost.note(f"{MAX_WAITING_SPEECH:.0f} s of speech are waiting for Whisper already")
            else:
                self._speech.append((speech, epoch, time.monotonic()))
                self._recognition.wake()
        self._detection.failure.mend()
        return True

    def _recognise(self) -> bool:
        if not self._speech:
            return False
        speech, epoch, _ = self._speech[0]
        try:
            self._deliver(lines_of(speech, self._transcribe), epoch)
        except Exception:
            self._lost.note("Whisper failed on some speech")
            raise
        finally:
            self._speech.popleft()
        self._recognition.failure.mend()
        return True
