"""A file system of its own, small enough to fill."""

import errno
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Self

from tests.harness.processes import NotInstalled


class SmallDisk:
    """A context manager."""

    def __init__(self, megabytes: int) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="bellpost-disk-"))
        mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", self.folder]
        if subprocess.run(mount, capture_output=True).returncode:
            self.folder.rmdir()
            raise NotInstalled("Mounting a small disk takes root, on Linux.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        subprocess.run(["umount", "--lazy", self.folder], check=True)
        self.folder.rmdir()

    def folder_for(self, user: str) -> Path:
        (folder := self.folder / user).mkdir()
        shutil.chown(folder, user)
        return folder

    @contextmanager
    def full(self) -> Iterator[None]:
        """What others free meanwhile is taken too."""
        mended, filler = Event(), self.folder / "filler"
        file = os.open(filler, os.O_WRONLY | os.O_CREAT)

        def keep_full() -> None:
            while not mended.wait(0.02):
                _fill(file)

        _fill(file)
        (filling := Thread(target=keep_full)).start()
        try:
            yield
        finally:
            mended.set()
            filling.join()
            os.close(file)
            filler.unlink()


def _fill(file: int) -> None:
    try:
        while True:
            os.write(file, bytes(1 << 20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
