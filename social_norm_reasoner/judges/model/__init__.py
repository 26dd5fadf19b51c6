"""The judge for a generative model. It trusts the model to read, so it has no word lists."""
