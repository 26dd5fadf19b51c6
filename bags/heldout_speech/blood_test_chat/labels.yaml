# Made by `social-norms record`: edit the story, not this file.
format: 1
verdict: innocent
