# `social-norms bench bags/people` makes these scenes from the seed. Seed 1 was tuned on.
format: 1
seed: 2
scenes: 200
friends: 100
