"""Prints the folder that has the C library in `build` and its headers in `include`."""

from ._programs import HOME

if __name__ == "__main__":
    print(HOME)
