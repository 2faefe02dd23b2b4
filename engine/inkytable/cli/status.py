"""The command's exit statuses."""

FAILED = 1
REFUSED = 2
INTERRUPTED = 130
