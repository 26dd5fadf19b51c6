"""The kinds of failure that reach a user as a message and not as a traceback."""


class InputError(ValueError):
    """Something that the user gave is unusable. The message names the cause."""


class BackendError(RuntimeError):
    """The model or its server failed. The same call may succeed later."""


class Unjudgeable(BackendError):
    """The model works, but will never take this input, as where a server's content filter refuses it."""
