# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: physical_aggression
verdict: violated
sanction: refer
