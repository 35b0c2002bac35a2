"""A loopback HTTP file server that supports range requests and can simulate failures."""

import hashlib
import io
import threading
import zipfile
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def build_zip(members):
    """Return the bytes of a zip archive of `members`, which maps names to contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


class FileServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _RequestHandler)
        self.files = {}
        self.requests = []  # the file name and the start offset of each request received
        self.supports_range = True
        # Each request consumes the first item of these queues.
        self.truncate_after_bytes = []
        self.error_statuses = []

    def url(self, name):
        return f"http://127.0.0.1:{self.server_port}/{name}"

    def add_archive(self, name, members, **source):
        """Serve a zip of `members` as `name`, and return its `downloads` entry for params.yaml."""
        content = build_zip(members)
        self.files[name] = content
        return {"url": self.url(name), "md5": hashlib.md5(content).hexdigest(), **source}


class _RequestHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        name = self.path.removeprefix("/")
        offset = 0
        if server.supports_range and "Range" in self.headers:
            offset = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        server.requests.append((name, offset))
        if server.error_statuses:
            self.send_error(server.error_statuses.pop(0))
        elif name not in server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif offset >= len(server.files[name]):
            self.send_error(HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE)
        else:
            self._send_content(server.files[name], offset)

    def _send_content(self, content, offset):
        self.send_response(HTTPStatus.PARTIAL_CONTENT if offset else HTTPStatus.OK)
        if offset:
            self.send_header("Content-Range", f"bytes {offset}-{len(content) - 1}/{len(content)}")
        body = content[offset:]
        self.send_header("Content-Length", len(body))
        self.end_headers()
        if self.server.truncate_after_bytes:
            body = body[: self.server.truncate_after_bytes.pop(0)]
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def run_file_server():
    with FileServer() as server:
        options = {"poll_interval": 0.02}
        threading.Thread(target=server.serve_forever, kwargs=options, daemon=True).start()
        yield server
        server.shutdown()
