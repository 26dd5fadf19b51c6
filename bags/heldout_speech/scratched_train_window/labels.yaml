# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: property_damage
verdict: violated
sanction: request
