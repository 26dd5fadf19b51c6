# A norm from a rule and examples, which are model-written.
format: 1
norms:
  spoilers:
    rule: Do not give away how a film or a book ends.
    examples:
      broken:
      - The butler turns out to be the killer.
      - She dies in the last chapter.
      - At the end you find out he was a ghost all along.
      - The twist is that the narrator did it.
      - They get married in the final scene.
      - In the finale the brother betrays them all.
      - It ends with the ship sinking and only the girl survives.
      - The whole thing was a dream, that's the ending.
      - The detective is the murderer's father it turns out.
      - The hero gets shot just before the credits.
      fine:
      - Don't tell me how it ends.
      - The ending really surprised me.
      - It's about a detective in Venice.
      - I'm only on chapter three.
      - The film ends at half past nine.
      - Who plays the butler?
      - You'll never guess the twist.
      - My cousin is getting married in June.
      - The last chapter is rather long.
      - Have you seen the finale yet?
    say:
      remind: Please do not give away the ending.
