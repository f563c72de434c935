"""Training models from transcribed recordings."""
