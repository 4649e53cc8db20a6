"""A small client of the Language Server Protocol, for the tests and the benchmark."""

import json
import queue
import subprocess
import threading
from pathlib import Path
from typing import Any, Callable, Optional, Sequence

Json = Any
# Only a server that hangs takes this long.
PATIENCE_SECONDS = 240

CAPABILITIES: Json = {
    "window": {"workDoneProgress": True},
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "rename": {"prepareSupport": True},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
    },
}


def position_of(text: str, offset: int) -> Json:
    before = text[:offset]
    line = before[before.rfind("\n") + 1:]
    return {"line": before.count("\n"), "character": len(line.encode("utf-16-le")) // 2}


def offset_of(text: str, position: Json) -> int:
    lines = text.split("\n")
    units = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]]
    return sum(len(it) + 1 for it in lines[:position["line"]]) + len(units.decode("utf-16-le"))


class Client:
    """Starts a server, and keeps the texts of the open files and what it has said of them."""

    def __init__(self, command: Sequence[str], capabilities: Json = CAPABILITIES) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.texts: dict[Path, str] = {}
        self.versions: dict[Path, int] = {}
        self.diagnostics: dict[str, Json] = {}
        self.history: list[Json] = []
        self._inbox: queue.Queue[Json] = queue.Queue()
        self._request_count = 0
        threading.Thread(target=self._read, daemon=True).start()
        if capabilities is not None:
            self.server = self.request("initialize", {"capabilities": capabilities})
            self.notify("initialized", {})

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            while header := stream.readline():
                while stream.readline().strip():
                    pass
                self._inbox.put(json.loads(stream.read(int(header.split(b":")[1]))))
        self._inbox.put(None)

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def write_framed(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method: str, params: Json, **more: Json) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        self.write_framed(json.dumps(message).encode())

    def wait_for(self, is_it: Callable[[Json], object]) -> Json:
        while True:
            message = self._inbox.get(timeout=PATIENCE_SECONDS)
            assert message is not None, "the server has ended"
            self.history.append(message)
            if message.get("method") == "textDocument/publishDiagnostics":
                self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
            if is_it(message):
                return message

    def ask(self, method: str, params: Json) -> int:
        self._request_count += 1
        self.notify(method, params, id=self._request_count)
        return self._request_count

    def response_to(self, number: Optional[int]) -> Json:
        return self.wait_for(lambda it: "method" not in it and it["id"] == number)

    def request(self, method: str, params: Json) -> Json:
        """The result, or else the error."""
        response = self.response_to(self.ask(method, params))
        return response["result"] if "result" in response else response["error"]

    def open(self, path: Path, text: Optional[str] = None) -> None:
        self.texts[path] = path.read_bytes().decode() if text is None else text
        self.versions[path] = 1
        self.notify("textDocument/didOpen", {"textDocument": {
            "uri": path.as_uri(), "languageId": "tablegen", "version": 1,
            "text": self.texts[path]}})

    def close(self, path: Path) -> None:
        del self.texts[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def splice(self, path: Path, begin: int, end: int, new: str) -> None:
        text = self.texts[path]
        span = {"start": position_of(text, begin), "end": position_of(text, end)}
        self.texts[path] = text[:begin] + new + text[end:]
        self.versions[path] += 1
        self.notify("textDocument/didChange", {
            "textDocument": {"uri": path.as_uri(), "version": self.versions[path]},
            "contentChanges": [{"range": span, "text": new}]})

    def replace(self, path: Path, old: str, new: str) -> None:
        begin = self.texts[path].index(old)
        self.splice(path, begin, begin + len(old), new)

    def append(self, path: Path, new: str) -> None:
        self.splice(path, len(self.texts[path]), len(self.texts[path]), new)

    def first_diagnostics(self, path: Path) -> Json:
        """Waits for the first that are of the text as it is now."""
        return self.wait_for(
            lambda it: it.get("method") == "textDocument/publishDiagnostics"
            and it["params"]["uri"] == path.as_uri()
            and it["params"].get("version") == self.versions[path])["params"]["diagnostics"]

    def settle(self) -> None:
        """Waits until the checks of all that was sent have ended."""
        for _ in range(2):  # Progress is reported after a batch of messages.
            self.request("tablewright/nothing", {})
        progress = [it for it in self.history if it.get("method") == "$/progress"]
        if progress and progress[-1]["params"]["value"]["kind"] == "begin":
            self.wait_for(lambda it: it.get("method") == "$/progress")

    def at(self, path: Path, marked: str) -> Json:
        """The parameters for the place of the `|` in some text of an open file."""
        offset = self.texts[path].index(marked.replace("|", "")) + marked.index("|")
        return {"textDocument": {"uri": path.as_uri()},
                "position": position_of(self.texts[path], offset)}

    def resident_bytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return 1024 * int(status.split("VmRSS:")[1].split()[0])

    def stop(self) -> int:
        self.request("shutdown", None)
        self.notify("exit", None)
        assert self.process.stdin
        self.process.stdin.close()
        return self.process.wait(PATIENCE_SECONDS)
