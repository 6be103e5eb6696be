"""The bare core game, whose sides, points and endings all come from a scenario file."""
