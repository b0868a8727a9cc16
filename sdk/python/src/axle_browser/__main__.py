"""`python -m axle_browser install` has axle download a browser."""

import subprocess
import sys

from ._errors import AxleError, start_failed
from ._options import command_of

USAGE = "Usage: python -m axle_browser install [FLAGS]\nDownloads a browser, as `axle install` does."


def main(args: list[str]) -> int:
    if args[:1] != ["install"]:
        asked = args in (["-h"], ["--help"])
        print(USAGE, file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    try:
        executable = command_of({})[0]
    except AxleError as error:
        print(error, file=sys.stderr)
        return 1
    try:
        return subprocess.call([executable, *args])
    except OSError as error:
        print(start_failed(executable, str(error)), file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
