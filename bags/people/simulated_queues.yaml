# `social-norms bench bags/people` makes these scenes from the seed. Seeds 1 to 3 were tuned on.
format: 1
seed: 4
scenes: 200
friends: 100
