# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: smoking
verdict: violated
reactions:
- scolding
