"""The Village game in words: its prompts, its log, its terms and a script's sentences."""
