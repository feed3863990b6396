"""New boards, among them those that need no guess."""
