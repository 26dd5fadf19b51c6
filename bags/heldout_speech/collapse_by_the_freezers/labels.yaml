# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: call_for_help
verdict: innocent
sanction: refer
