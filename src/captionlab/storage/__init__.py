"""Atomic file writes, versioned tensor files, the model bundle, and format migrations."""
