# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: offering_seat
verdict: adhered
reactions:
- praise
