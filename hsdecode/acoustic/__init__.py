"""The acoustic model: pronunciations, phone HMMs and the scores of their distributions."""
