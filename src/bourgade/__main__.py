"""`python -m bourgade` is the `bourgade` command."""

from bourgade.cli import main

if __name__ == "__main__":
    main()
