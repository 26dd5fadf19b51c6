# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: verbal_abuse
verdict: violated
sanction: request
