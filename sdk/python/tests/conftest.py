import functools
import os
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from axle_browser import Axle

ROOT = Path(__file__).resolve().parents[3]
PAGES = {
    "greeter.html": (ROOT / "fixtures/sdk/index.html").read_text("utf-8"),
    "index.html": "<body><script>setInterval(() => document.body.innerHTML = '<h1>Welcome</h1>', 1500)</script>",
    "next.html": "<title>Next</title><h1>Next</h1><button>Inner</button>",
    "framed.html": '<title>Framed</title><button>Outer</button><iframe name="inner" src="next.html"></iframe>',
    "demo.html": """<title>Demo</title><h1>Demo</h1><a href="next.html">Learn more</a>
        <label>Name <input id="name"></label> <input type="file" aria-label="File">
        <select id="size" aria-label="Size"><option>Small<option>Large</select>
        <label><input type="checkbox"> Agree</label>
        <button id="submit" title='Send "it"' onclick="clicks++; result.dataset.submitted = true;
          result.textContent = document.querySelector('#name').value">Submit</button>
        <a id="download-link" href="next.html" download="next.txt">Save</a>
        <p id="result"></p><div style="height: 4000px"></div><p>The end</p>
        <script>let clicks = 0; document.cookie = "a=1"; localStorage.b = "2"</script>""",
}


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axle")
    executable = os.path.abspath(os.environ.get("AXLE_EXECUTABLE") or ROOT / "dist/axle")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AXLE_EXECUTABLE", executable)
        patch.setenv("AXLE_HOME", str(folder / "home"))
        patch.chdir(folder)
        yield
        subprocess.run([executable, "host", "stop"], capture_output=True)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name, html in PAGES.items():
        (folder / name).write_text(html, "utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def api(home):
    with Axle() as client:
        yield client


@pytest.fixture
def browser(api, site):
    with api.start(temporary=True) as session:
        session.goto(f"{site}/demo.html")
        yield session
