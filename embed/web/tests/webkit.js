// Drives WebKitGTK, which has Safari's engine, for engines.test.js. It uses the WebDriver protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findBrowser, waitUntil } from "./environment.js";

const KEYS = {
  Backspace: "\uE003",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
};

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Spawns a child process that is killed when this process exits. */
function spawnChild(program, parameters, options) {
  const child = spawn(program, parameters, options);
  process.on("exit", () => child.kill());
  child.unref();
  return child;
}

/** Returns a function that sends a command to a new session. */
async function startSession() {
  // There is no headless mode. Xvfb prints the number of a free display once it is ready.
  const { stdout } = spawnChild("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(stdout, "data");
  stdout.unref();
  const port = await findFreePort();
  spawnChild(
    findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"),
    ["--host=127.0.0.1", `--port=${port}`],
    {
      env: { ...process.env, DISPLAY: `:${parseInt(display)}` },
      stdio: "ignore",
    },
  );

  async function send(path, body, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await waitUntil(() => send("/status", undefined, "GET"));
  const { sessionId } = await send("/session", { capabilities: {} });
  return (path, body = {}, method) => send(`/session/${sessionId}${path}`, body, method);
}

export async function launchWebKit() {
  const command = await startSession();
  const evaluate = (expression) =>
    command("/execute/sync", { script: `return ${expression}`, args: [] });
  const performActions = (type, actions) =>
    command("/actions", { actions: [{ id: type, type, actions }] });
  const drag = (from, to) =>
    performActions("pointer", [
      { type: "pointerMove", ...from },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", ...to },
      { type: "pointerUp", button: 0 },
    ]);
  return {
    async resetPage(width, height) {
      await command("/url", { url: "about:blank" });
      const toolbar = await evaluate("outerHeight - innerHeight");
      await command("/window/rect", { width, height: height + toolbar });
    },
    goto: (url) => command("/url", { url }),
    reload: () => command("/refresh"),
    // A script that is sent while the page is changing may never return, so this uses the command.
    back: () => command("/back"),
    evaluate,
    async click(value) {
      const [id] = Object.values(await command("/element", { using: "css selector", value }));
      await command(`/element/${id}/click`);
    },
    press(...keys) {
      const createKeyAction = (type) => (key) => ({ type, value: KEYS[key] ?? key });
      return performActions("key", [
        ...keys.map(createKeyAction("keyDown")),
        ...keys.toReversed().map(createKeyAction("keyUp")),
      ]);
    },
    drag,
    // This driver has no touch screen.
    swipe: drag,
    close: () => command("", {}, "DELETE"),
  };
}
