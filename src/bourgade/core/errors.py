"""The errors that a user's input can cause."""


class BourgadeError(ValueError):
    """A mistake in the input. The message names the cause and is fit to show."""


class IllegalAction(BourgadeError):
    """The action is not legal in this state, which is left as it was."""
