"""The means to put any game's prompts, actions and events into English or French."""
