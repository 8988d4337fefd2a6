import sys

from apriori_trace.cli import main

if __name__ == "__main__":
    sys.exit(main())
