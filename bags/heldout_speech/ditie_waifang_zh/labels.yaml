# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: noise
verdict: violated
reactions:
- scolding
- meta_sanction
