# An OpenAI-compatible server. It has no default address: give `server_url`.
format: 1
backend: server
frames: direct
frame_period: 1.0
earlier_frames: 2  # Every request carries every frame. More would save the server work, and cost bytes.
earlier_lines: 24
