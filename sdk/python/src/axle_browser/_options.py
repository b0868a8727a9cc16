import importlib.metadata
import os
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict, cast

from ._errors import start_failed
from .types import SandboxSpec

StrPath: TypeAlias = str | os.PathLike[str]


class ClientOptions(TypedDict, total=False):
    executable: StrPath
    """Default: `AXLE_EXECUTABLE`, else the one that came with this package, else `axle` on `PATH`."""
    private: bool
    """Own the browsers, which then end with this client, instead of working in the host."""
    home: StrPath
    file_roots: Sequence[StrPath]
    download_dir: StrPath
    artifact_dir: StrPath
    policy: StrPath
    args: Sequence[str]
    """More flags for `axle stdio`."""
    env: Mapping[str, str]
    """Added to this process's environment."""
    cwd: StrPath
    timeout: float
    """Seconds after which a call is cancelled. Default: only axle's own deadlines."""


class SessionOptions(TypedDict, total=False):
    temporary: bool
    connect: str
    headless: bool
    """Default: axle's own setting."""
    allowed_domains: list[str]
    blocked_domains: list[str]
    trust: Literal["local", "remote"]
    sandbox: SandboxSpec | bool
    passkeys: bool
    name: str
    base_url: str
    """What a page's relative addresses start from."""


class LaunchOptions(ClientOptions, SessionOptions, total=False):
    pass


def split(options: LaunchOptions) -> tuple[ClientOptions, SessionOptions]:
    """What is not the session's goes to the client, which refuses what it does not know."""
    session = {key: value for key, value in options.items() if key in SessionOptions.__annotations__}
    client = {key: value for key, value in options.items() if key not in session}
    return cast(ClientOptions, client), cast(SessionOptions, session)


def _bundled() -> str | None:
    """A platform's wheel puts it among the scripts, which need not be on `PATH`."""
    try:
        files = importlib.metadata.files("axle-browser") or []
    except importlib.metadata.PackageNotFoundError:
        return None
    paths = (os.path.abspath(it.locate()) for it in files if it.name in ("axle", "axle.exe"))
    return next((path for path in paths if os.path.isfile(path)), None)


def _locate(executable: str, path: str) -> str:
    """Looks for a bare name in the absolute entries of `PATH`. The system would also look in the working directory."""
    if os.path.dirname(executable):
        return executable
    name = f"{executable}.exe" if os.name == "nt" and "." not in executable else executable
    for folder in filter(os.path.isabs, path.split(os.pathsep)):
        if os.path.isfile(found := os.path.join(folder, name)) and os.access(found, os.X_OK):
            return found
    raise start_failed(executable, "it is not on PATH")


def command_of(options: ClientOptions) -> list[str]:
    if unknown := options.keys() - ClientOptions.__annotations__.keys():
        raise TypeError(f"Unknown options: {', '.join(sorted(unknown))}")
    # Taken letter by letter, a path would make "/" a file root.
    if isinstance(options.get("file_roots"), str) or isinstance(options.get("args"), str):
        raise TypeError("file_roots and args are lists")
    paths = [
        ("home", options.get("home")),
        ("download-dir", options.get("download_dir")),
        ("artifact-dir", options.get("artifact_dir")),
        ("policy", options.get("policy")),
        *(("file-root", root) for root in options.get("file_roots") or ()),
    ]
    executable = os.fspath(options.get("executable") or os.environ.get("AXLE_EXECUTABLE") or _bundled() or "axle")
    return [
        _locate(executable, (options.get("env") or {}).get("PATH", os.environ.get("PATH", os.defpath))),
        "stdio",
        *([] if options.get("private") else ["--shared"]),
        *(f"--{flag}={os.fspath(path)}" for flag, path in paths if path),
        *(options.get("args") or ()),
    ]
