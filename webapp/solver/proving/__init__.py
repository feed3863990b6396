"""Proofs that a person can follow, for the cells that counting found certain."""
