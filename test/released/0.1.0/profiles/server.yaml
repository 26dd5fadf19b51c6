# An OpenAI-compatible server. It has no default address: give `server_url`.
format: 1
backend: server
frames: direct
frame_period: 1.0
