# An OpenAI-compatible server. It has no default address: give `server_url`.
format: 1
backend: server
frames: direct
frame_period: 1.0
earlier_frames: 2  # Every request carries every frame. On a fast link, 16 halves the server's work.
earlier_lines: 24
