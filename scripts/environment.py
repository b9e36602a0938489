"""Keep `.venv` in step with the pinned requirements, then run a module in it.

    python scripts/environment.py requirements.txt stolik serve

Uses the standard library alone, because it runs before anything is installed.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*arguments: "str | Path") -> bool:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, stdout=sys.stderr, check=False).returncode == 0


def install(requirements: Path) -> None:
    wanted = requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(wanted).hexdigest()
    stamp = VENV / f"{requirements.name}.sha256"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing what Stolik needs into .venv ...", file=sys.stderr)
    if not PYTHON.exists() or not list(PYTHON.parent.glob("pip*")):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit) as error:
            sys.exit(f"Could not make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv.")
    packages = ("install", "--quiet", "-r", requirements, "-e", ".")
    # uv is many times faster, but only pip reads pip's own settings for mirrors and certificates.
    fast = succeeds("-m", "pip", "install", "--quiet", "uv") and succeeds(
        "-m", "uv", "pip", *packages, "--python", PYTHON, "--compile-bytecode"
    )
    if not fast and not succeeds("-m", "pip", *packages):
        sys.exit("Could not install Stolik's packages. Check the network, and run this again.")
    stamp.write_text(digest)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python the machine has
        sys.exit(f"Stolik needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    requirements, *module = sys.argv[1:]
    try:
        install(ROOT / requirements)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    if not module:
        return
    command = [str(PYTHON), "-m", *module]
    if os.name == "nt":
        # Ctrl+C reaches every program in the window. It is the child's to act on, and this one waits for it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
