"""What the readers of text formats share: lines, rows, and warnings of unread input."""
