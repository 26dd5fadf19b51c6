# No GPU: the quick judges alone. The vision model only describes a frame for a question or a plan review.
format: 1
judges: [speech, sight, sound, geometry]
backend: entailment
model: MoritzLaurer/deberta-v3-large-zeroshot-v2.0
vision_model: HuggingFaceTB/SmolVLM-256M-Instruct
frame_period: 2.0
calibration: ../calibrations/cpu.yaml
