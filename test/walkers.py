"""Scenes of people who follow routes, each a list of (seconds, x, y). The queue runs along x from the desk at 0."""

from dataclasses import replace
from random import Random

import numpy as np
from scripted import scripted_monitor

from social_norm_reasoner.core.observations import Sighting, Sightings
from social_norm_reasoner.rules.catalogue import Queue

QUEUE = Queue(path=((0, 0), (6, 0)))
END = 30


def stands(x, y=0.0, until=END):
    return [(0, x, y), (until, x, y)]


WAITING = {"1": stands(0.5), "2": stands(1.4), "3": stands(2.3)}
JUMPER = [(3, -0.2, 4), (7, -0.25, 0), (END, -0.25, 0)]


def walking(routes, rate=5, noise=0.03, hidden=(), ids=True, **known):
    """`hidden` holds (name, from, until). `known` gives names to the fields of a sighting, such as voice={"7": "v"}."""
    random = Random(0)
    for step in range(round(max(route[-1][0] for route in routes.values()) * rate)):
        stamp, people = step / rate, []
        for name, route in routes.items():
            times, xs, ys = zip(*route, strict=True)
            is_hidden = any(who == name and start <= stamp < end for who, start, end in hidden)
            if times[0] <= stamp <= times[-1] and not is_hidden:
                place = tuple(random.gauss(np.interp(stamp, times, axis), noise) for axis in (xs, ys))
                fields = {field: values.get(name) for field, values in known.items()}
                people.append(Sighting(name if ids else None, place, **fields))
        yield Sightings(stamp, tuple(people), "map")


def with_queue(monitor):
    catalogue = monitor.rules.catalogue.model_copy(update={"queues": {"desk": QUEUE}})
    monitor.rules = replace(monitor.rules, catalogue=catalogue)
    return monitor


def judged(*inputs, script=None, generative=False):
    monitor = with_queue(scripted_monitor(script, generative=generative))
    return list(monitor.run(sorted((each for part in inputs for each in part), key=lambda each: each.stamp)))
