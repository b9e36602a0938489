#!/bin/sh
# For a download of the source on macOS: find a Python that is new enough, and start Stolik with it.
scripts="$(dirname "$0")/scripts"
# macOS's own python3 is too old, and opens a dialog if the developer tools are missing, so it is tried last.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$scripts/environment.py" requirements.txt stolik serve --or-open "$@"
    fi
done
cat "$scripts/no-python.txt"
exit 1
