"""The games behind the interfaces of PettingZoo, Gymnasium and OpenSpiel. Each needs its extra."""


def missing_extra(extra: str, error: ImportError) -> ImportError:
    """The error for an adapter whose library is not installed."""
    return ImportError(
        f"bourgade.adapters.{extra} needs the '{extra}' extra ({error}): "
        f"run pip install '.[{extra}]' in a checkout of Bourgade",
        name=error.name,
    )
