"""Build the Windows download: conda-forge's Python, the pinned wheels, Stolik, and all their licences."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path
from typing import Final

from stolik.i18n import LANGUAGES

HERE: Final = Path(__file__).resolve().parent
ROOT: Final = HERE.parents[1]
TARGET: Final = ROOT / "dist" / "stolik-windows.zip"
MOST_BYTES: Final = 60_000_000

PYTHON: Final = "3.11"
"""The newest that the tests can run under Debian's Wine."""

# Windows 10 has the C runtime, which is conda-forge's `ucrt`. The rest of these only serve programmers.
_LEFT_OUT_PACKAGES: Final = {
    *("ca-certificates", "packaging", "pip", "setuptools", "tk"),
    *("tzdata", "ucrt", "vc", "vcomp14", "wheel"),
}
_UNUSED_LIBRARY: Final = {
    *("distutils", "ensurepip", "idlelib", "lib2to3", "msilib", "pydoc_data"),
    *("site-packages", "test", "tkinter", "turtledemo", "venv"),
}
_UNUSED_BINARY: Final = re.compile(
    r"_(test|ctypes_test|tkinter|msi)|xxlimited|concrt|vcamp|vccorlib|msvcp140_"
)
_BARE_APACHE: Final = {"fluent.runtime", "fluent.syntax"}
"""They name the Apache License 2.0 without its text, which OpenSSL has unchanged."""
_IS_LICENCE: Final = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def uv(*arguments: str | Path) -> None:
    run(sys.executable, "-m", "uv", "--quiet", *arguments)


def add_python(program: Path, licences: Path, scratch: Path) -> list[str]:
    """Lay it out flat, so that it finds its DLLs with nothing on the PATH. Gives a line for each package."""
    prefix = scratch / "python"
    create = ("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--platform", "win-64")
    run(*create, "--override-channels", "--channel", "conda-forge", f"python={PYTHON}")
    listed = []
    for record in sorted((prefix / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] in _LEFT_OUT_PACKAGES:
            continue
        for file in map(Path, package["files"]):
            wanted = file.suffix in (".dll", ".pyd") or file == Path("python.exe")
            if wanted and not _UNUSED_BINARY.match(file.name):
                shutil.copyfile(prefix / file, program / file.name)
        texts = Path(package["link"]["source"], "info", "licenses")
        # SQLite is in the public domain, and comes with no text.
        if package["name"] != "libsqlite":
            shutil.copytree(texts, licences / package["name"])
        listed.append(f"{package['name']} {package['version']}: {package['license']}")
    _add_standard_library(prefix / "Lib", program)
    return listed


def _add_standard_library(source: Path, program: Path) -> None:
    """As one file, since Explorer unpacks small files slowly. A `._pth` shuts out other Pythons."""
    stem = f"python{PYTHON.replace('.', '')}"
    for name in _UNUSED_LIBRARY:
        shutil.rmtree(source / name, ignore_errors=True)
    compile_all(source, "-b")
    with zipfile.ZipFile(program / f"{stem}.zip", "w") as library:
        for file in sorted(source.rglob("*.pyc")):
            if file.parent.name != "__pycache__":
                library.write(file, file.relative_to(source))
    (program / f"{stem}._pth").write_text(f"{stem}.zip\n.\npackages\n", encoding="ascii")


def add_packages(packages: Path, licences: Path, scratch: Path) -> list[str]:
    uv("build", "--wheel", "--out-dir", scratch)
    (wheel,) = scratch.glob("stolik-*.whl")
    # pip would judge `sys_platform` by this machine.
    uv(
        *("pip", "install", "--target", packages, "--link-mode", "copy", "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
        *("--constraint", "requirements.txt", wheel),
    )
    # A quarter of all the files, with which Litestar can make up examples. Stolik asks for none.
    uv("pip", "uninstall", "--target", packages, "faker", "polyfactory")
    _prune(packages)
    compile_all(packages)
    listed = []
    for package in sorted(metadata.distributions(path=[str(packages)]), key=lambda each: each.name.lower()):
        files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
        texts = [file for file in files if _IS_LICENCE.search(str(Path(*file.parts[1:])))]
        if package.name in _BARE_APACHE:
            shutil.copytree(licences / "openssl", licences / package.name)
        elif not texts:
            sys.exit(f"{package.name} comes with no licence text.")
        for file in texts:
            copy = licences.joinpath(package.name, *(part for part in file.parts[1:] if part != "licenses"))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(packages / file, copy)
        listed.append(f"{package.name} {package.version}")
    return listed


def _prune(packages: Path) -> None:
    """What names this machine, and the data of languages that Stolik does not speak."""
    shutil.rmtree(packages / "bin")
    for name in ("direct_url.json", "uv_cache.json", "uv_build.json"):
        for file in packages.glob(f"*.dist-info/{name}"):
            file.unlink()
    for file in (packages / "babel" / "locale-data").glob("*.dat"):
        if file.stem not in ("root", *LANGUAGES):
            file.unlink()


def compile_all(folder: Path, *flags: str) -> None:
    """By hash, since unpacking changes the files' times; and with none of this machine's paths."""
    options = ("-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", folder)
    run(sys.executable, "-m", "compileall", *options, *flags, folder)


def write_for_windows(file: Path, text: str) -> None:
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")


def build(top: Path, scratch: Path) -> None:
    program, licences = top / "program", top / "licences"
    program.mkdir(parents=True)
    listed = add_python(program, licences, scratch) + add_packages(program / "packages", licences, scratch)
    about = "All that this download holds. Each one's licence is in the folder of its name."
    write_for_windows(licences / "Contents.txt", "\n".join([about, "", *listed, ""]))
    write_for_windows(top / "Read me.txt", (HERE / "read-me.txt").read_text(encoding="utf-8"))
    shutil.copyfile(HERE / "start.cmd", top / "Start Stolik.cmd")
    shutil.copyfile(HERE / "stolik.cmd", program / "stolik.cmd")
    shutil.copytree(ROOT / "docs", top / "manual")


def main() -> None:
    if not sys.version.startswith(f"{PYTHON}."):
        sys.exit(f"The download's code is compiled here, which takes Python {PYTHON} in .venv.")
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba on the PATH, to fetch conda-forge's Python for Windows.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        build(scratch / "download" / "Stolik", scratch)
        made = Path(shutil.make_archive(str(scratch / TARGET.stem), "zip", scratch / "download"))
        if (size := made.stat().st_size) > MOST_BYTES:
            sys.exit(f"The zip has {size:,} bytes, and may have {MOST_BYTES:,}.")
        TARGET.parent.mkdir(exist_ok=True)
        shutil.move(made, TARGET)
    print(f"{TARGET.relative_to(ROOT)}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
