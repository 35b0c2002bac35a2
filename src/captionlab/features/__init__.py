"""Frozen image encoders and the HDF5 stores of their features."""
