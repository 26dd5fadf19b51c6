# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: personal_space
verdict: violated
reactions:
- scolding
