# The default curve is from `social-norms calibrate`; training/README.md gives the command.
format: 1
model: MoritzLaurer/deberta-v3-large-zeroshot-v2.0
fitted_on: text (30), innocent (52), fifth (120), first (70), fourth (100), second
  (66), sixth (80), third (60)
default:
  slope: 1.454
  intercept: -2.4099
norms:
  verbal_abuse: {}  # The head's score is a fitted probability already.
