# The robot's own GPU.
format: 1
backend: vlm
model: Qwen/Qwen2.5-VL-7B-Instruct
device: cuda
quantization: nf4
frames: direct
frame_period: 0.5
earlier_frames: 16
earlier_lines: 24
