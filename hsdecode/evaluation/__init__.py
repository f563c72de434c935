"""Measuring transcripts and searches against references."""
