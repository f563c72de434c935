"""The hierarchy of sentences, words and phone HMMs, laid out as flat arrays for a search."""
