"""Social norm reasoning for ROS 2 robots.

The supported interface is the command line, the node and the file formats. These modules are internal.
"""

__version__ = "0.3.0"
