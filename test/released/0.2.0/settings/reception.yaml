# A setting that marks one queue. Its path runs from the place of service to the tail, in metres.
format: 1
queues:
  reception: {frame: map, path: [[0, 0], [5, 0]], width: 1.2}
