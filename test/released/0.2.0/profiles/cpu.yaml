# No GPU: an entailment model judges text, and a small vision-language model turns frames into text.
format: 1
backend: entailment
model: MoritzLaurer/deberta-v3-large-zeroshot-v2.0
embedding_model: sentence-transformers/all-MiniLM-L6-v2
vision_model: HuggingFaceTB/SmolVLM-256M-Instruct
frames: describe
frame_period: 2.0
calibration: ../calibrations/cpu.yaml
