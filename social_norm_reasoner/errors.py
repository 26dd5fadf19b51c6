"""The two kinds of failure that reach a user as a message and not as a traceback."""


class InputError(ValueError):
    """Something that the user gave is unusable. The message names the cause."""


class BackendError(RuntimeError):
    """The model or its server failed. The same call may succeed later."""
