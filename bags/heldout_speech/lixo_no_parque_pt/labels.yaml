# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: littering
verdict: adhered
reactions:
- praise
