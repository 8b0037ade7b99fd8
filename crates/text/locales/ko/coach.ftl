# The coach's findings.
