# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: queueing
verdict: violated
subject: Tom
men:
- Tom
