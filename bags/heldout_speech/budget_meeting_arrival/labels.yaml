# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: punctuality
verdict: violated
sanction: none
