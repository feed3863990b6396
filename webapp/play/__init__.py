"""What a player may do, and what it counts for. No HTTP and no sentences. Internal.

Functions take a `Visit`, and return values or raise a `Refusal`.
"""
