"""The pages that stand beside the tables: the editor, the odds, the rules and the lessons."""
