# Made by `social-norms record`: edit the story, not this file.
format: 1
norm: knocking
verdict: innocent
sanction: refer
variant: excused
men:
- Emeka
