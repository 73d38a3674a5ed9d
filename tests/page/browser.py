"""Drives headless Chromium through its DevTools pipe."""

import base64
import fcntl
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe",
]
ALT = 1


class Browser:
    """One tab. It notes every request, and whatever reaches the console."""

    def __init__(self) -> None:
        program = os.environ.get("PASSLENS_CHROMIUM") or shutil.which("chromium")
        if not program:
            raise RuntimeError("install chromium, or name it in PASSLENS_CHROMIUM")
        self.requests: list[str] = []
        self.complaints: list[str] = []
        self._profile = tempfile.mkdtemp()
        self._calls = 0
        self._loads = 0
        self._session: dict[str, str] = {}
        self._unread = bytearray()
        its_input, commands = os.pipe()
        self._answers, its_output = os.pipe()
        self._commands = os.fdopen(commands, "wb")

        def number_pipes() -> None:
            copies = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (its_input, its_output)]
            for number, copy in enumerate(copies, 3):
                os.dup2(copy, number)

        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        self._process = subprocess.Popen(
            [program, *FLAGS, *sandbox, f"--user-data-dir={self._profile}", "about:blank"],
            preexec_fn=number_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.resize(1920, 1080)

    def close(self) -> None:
        self._commands.close()  # Chromium ends with its pipe.
        self._process.wait()
        os.close(self._answers)
        shutil.rmtree(self._profile, ignore_errors=True)

    def _receive(self) -> dict[str, Any]:
        while (end := self._unread.find(0)) < 0:
            more = os.read(self._answers, 1 << 20)
            if not more:
                raise RuntimeError("Chromium has ended")
            self._unread += more
        message: dict[str, Any] = json.loads(self._unread[:end])
        del self._unread[:end + 1]
        method = message.get("method")
        if method == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif method == "Page.loadEventFired":
            self._loads += 1
        elif method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.complaints.append(json.dumps(message["params"]))
        return message

    def call(self, method: str, **params: Any) -> Any:
        self._calls += 1
        self._commands.write(json.dumps({"id": self._calls, "method": method, "params": params, **self._session})
                             .encode() + b"\0")
        self._commands.flush()
        while (message := self._receive()).get("id") != self._calls:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression[:200]}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def open(self, page: Path, fragment: str = "") -> None:
        for url in ("about:blank", page.as_uri() + fragment):
            loads = self._loads
            self.call("Page.navigate", url=url)
            while self._loads == loads:
                self._receive()
        self.evaluate("started")

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def prefer(self, scheme: str) -> None:
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])

    def texts(self, selector: str) -> list[str]:
        found: list[str] = self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((element) => element.textContent)")
        return found

    def click(self, selector: str, text: str = "") -> None:
        """With the mouse, on the first element that has this text in it."""
        x, y = self.evaluate(f"""(() => {{
            const element = [...document.querySelectorAll({json.dumps(selector)})]
                .find((each) => each.textContent.includes({json.dumps(text)}));
            element.scrollIntoView({{block: 'nearest', inline: 'nearest'}});
            const box = element.getClientRects()[0];
            return [box.left + Math.min(box.width / 2, 6), box.top + Math.min(box.height / 2, 8)];
        }})()""")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key: str, modifiers: int = 0) -> None:
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, modifiers=modifiers,
                  text=key if len(key) == 1 else "")
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, modifiers=modifiers)

    def save_picture(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
