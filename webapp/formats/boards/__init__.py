"""Readers and writers, with one module for each format."""
