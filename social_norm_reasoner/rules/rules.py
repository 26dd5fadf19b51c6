"""Everything besides the model that decides a verdict. A running monitor's rules can be replaced."""

from dataclasses import dataclass

from .calibration import Calibration
from .catalogue import Catalogue
from .sanctions import Policy


@dataclass(frozen=True)
class Rules:
    catalogue: Catalogue
    policy: Policy
    calibration: Calibration | None = None
    robot_name: str = "robot"
