"""Thirty pupils fetch a lesson with a 4 MB photo at once, while another asks for a small page.

uv run python -m benchmarks.lesson_photo
"""

import random
import re
import tempfile
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nbformat.v4 import new_markdown_cell

from tests.pupils import Pupil
from tests.servers import Calcmath, write_notebook

PUPILS = 30
PHOTO = random.Random(0).randbytes(4_000_000)  # As with a JPEG, gzip cannot shrink it.


def fetch(url, route):
    pupil = Pupil(url)
    page = pupil.get(route).text
    files = re.findall(r'<img src="((?:photo|attachment-)[^"]*)"', page)
    received = len(page) + sum(len(pupil.get(f"lessons/{file}").content) for file in files)
    assert received > len(PHOTO)


def measure(server, route):
    other, waits = Pupil(server.url), []
    other.get("play")
    began, cpu = time.perf_counter(), sum(server.process.cpu_times()[:2])
    with ThreadPoolExecutor(PUPILS) as threads:
        fetches = [threads.submit(fetch, server.url, route) for _ in range(PUPILS)]
        while not all(each.done() for each in fetches):
            waits.append(other.get("play").elapsed.total_seconds())
            time.sleep(0.1)
    for each in fetches:
        each.result()
    print(
        f"{route}: all have it in {time.perf_counter() - began:.2f} s, "
        f"server's CPU {sum(server.process.cpu_times()[:2]) - cpu:.2f} s, "
        f"longest wait for another page {max(waits):.2f} s"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        lessons = Path(folder)
        (lessons / "photo.jpg").write_bytes(PHOTO)
        write_notebook(lessons / "file.ipynb", new_markdown_cell("![](photo.jpg)"))
        pasted = {"a.jpg": {"image/jpeg": b64encode(PHOTO).decode()}}
        cell = new_markdown_cell("![](attachment:a.jpg)", attachments=pasted)
        write_notebook(lessons / "pasted.ipynb", cell)
        with Calcmath(lessons / "server", "--lessons", lessons) as server:
            Pupil(server.url).open("play").close()  # by when the server has settled
            for route in ("lessons/file", "lessons/pasted"):
                measure(server, route)


if __name__ == "__main__":
    main()
