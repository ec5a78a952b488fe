#!/usr/bin/env python
from scribbla.cli import main

if __name__ == "__main__":
    main()
