"""The ways into the command. Each may start under a Python that has none of the libraries."""

import os
import sys


def main() -> None:
    """`social-norms`. The script that `ros2 run` starts has colcon's Python, and moves to one with the libraries."""
    from .interpreter import NoPython, find_python, has_libraries_here

    if has_libraries_here():
        return run()
    try:
        python = find_python()
        os.execv(python, [python, "-m", "social_norm_reasoner", *sys.argv[1:]])
    except NoPython as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{python} does not start ({error.strerror}): name another Python.")


def run() -> None:
    """`python -m social_norm_reasoner` is `social-norms` under a Python of the user's choice, and stays there."""
    try:
        from .cli.main import main as command

        command(prog_name="social-norms")
    except KeyboardInterrupt:  # The imports take most of a second, and Ctrl-C ends a node with status 0 at any time.
        sys.exit(0 if sys.argv[1:2] == ["node"] else "Aborted!")
    except ImportError as error:
        from .interpreter import REMEDY, has_libraries_here

        if has_libraries_here():
            raise
        sys.exit(f"{sys.executable} lacks libraries of social_norm_reasoner ({error}): {REMEDY}.")


if __name__ == "__main__":
    run()
