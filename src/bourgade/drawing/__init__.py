"""A view as an SVG picture or as plain text. Both are made from the view and the layout alone."""
