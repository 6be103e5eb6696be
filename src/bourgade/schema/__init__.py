"""What the files of all rule sets share: kinds of value, base models, checks and problems."""
