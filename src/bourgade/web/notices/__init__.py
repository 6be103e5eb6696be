"""Turn notices: a message to a group's chat or e-mail when a table waits for someone."""
