"""A real nginx on 127.0.0.1, in front of a test's server, that buffers its answers."""

import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%(port)d;
        proxy_set_header Host $http_host;
        proxy_buffering on;
        proxy_ignore_headers X-Accel-Buffering;
        location / { proxy_pass http://127.0.0.1:%(upstream)d; }
        %(more)s
    }
}
"""

BUFFERING = ""
"""It passes small events on, and holds the end of one that is larger than a buffer."""

HOLDING = "gzip on; gzip_types text/event-stream;"
"""It compresses streams too, and so holds one until it ends."""

REFUSING = "location ~ /stream$ { return 403; }"


@contextmanager
def nginx(server, more):
    """Yields its port."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "This needs nginx, which scripts/test-tools installs."
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "nginx.conf")
        values = {"upstream": server.port, "port": port, "more": more}
        settings.write_text(_CONFIGURATION % values, encoding="utf-8")
        with subprocess.Popen([program, "-p", folder, "-c", settings, "-e", "stderr"]) as process:
            try:
                while not Path(folder, "nginx.pid").exists():  # It is written once the port is open.
                    assert process.poll() is None, "nginx did not start."
                    time.sleep(0.01)
                yield port
            finally:
                process.kill()
