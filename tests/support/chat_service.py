"""A stand-in, on loopback, for a group's chat."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.server import PATIENCE

SECRET = "s3cr3t-hook"


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.put(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.server.answering.wait(PATIENCE)
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *_arguments):
        pass


class ChatService(ThreadingHTTPServer):
    def __init__(self, status=200):
        super().__init__(("127.0.0.1", 0), Receiver)
        self.status = status
        self.posts = queue.Queue()
        self.answering = threading.Event()
        self.answering.set()
        self.address = f"json://127.0.0.1:{self.server_port}/{SECRET}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def next(self):
        return self.posts.get(timeout=PATIENCE)

    def __exit__(self, *_error):
        self.answering.set()
        self.shutdown()
        self.server_close()
