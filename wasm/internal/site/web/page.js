// Loads the game and looks after the page around it. The game's side of the
// page is scenes/internal/page.
"use strict";

(() => {
  const { game: gameURL, bytes: gameBytes } = document.currentScript.dataset;
  const find = (selector) => document.querySelector(selector);

  function showProblem(title, advice, details) {
    if (!find("#problem").hidden) return; // The first is the cause.
    find("#problem h2").textContent = title;
    find("#problem p").textContent = advice;
    find("#problem pre").textContent = details;
    find("#problem pre").hidden = !details;
    find("#loading").hidden = true;
    find("#problem").hidden = find("#cover").hidden = false;
    find("#problem button").focus();
  }

  function showCrash(report) {
    showProblem("Trifuse has stopped", "Your last save is safe. If you report this, please include the text below.", report);
  }

  function showProgress(share) {
    const percent = Math.min(100, Math.floor(100 * share));
    find("#bar").style.setProperty("--done", percent + "%");
    find("#bar").setAttribute("aria-valuenow", percent);
    find("#status").textContent = percent < 100 ? `Loading… ${percent}%` : "Lighting the fuse…";
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) return false;
    const release = gl.getExtension("WEBGL_lose_context");
    if (release) release.loseContext();
    return true;
  }

  // Compiles the game as it arrives. Its size comes from the page and its type
  // from here, because hosts differ in what their headers say.
  async function instantiate(imports) {
    const response = await fetch(gameURL);
    if (!response.ok) throw new Error(`${gameURL}: ${response.status} ${response.statusText}`);
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        showProgress(received / gameBytes);
        output.enqueue(chunk);
      },
    }));
    const typed = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(typed, imports)).instance;
  }

  // Returns a function that gives the end of what the game has written to
  // standard error, where Go explains a panic.
  function recordErrors() {
    const kept = 16384, decoder = new TextDecoder(), write = fs.writeSync;
    let text = "";
    fs.writeSync = (descriptor, bytes) => {
      if (descriptor === 2) text = (text + decoder.decode(bytes, { stream: true })).slice(-kept);
      return write.call(fs, descriptor, bytes);
    };
    return () => text;
  }

  function onReady() {
    // Ebitengine adds a viewport of its own, which would give up the safe areas.
    const [ours, ...others] = document.querySelectorAll("meta[name=viewport]");
    for (const meta of others) meta.content = ours.content;

    const canvas = find("canvas");
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", "Trifuse");
    // The whole page goes full screen, so that the keyboard and live region stay.
    canvas.requestFullscreen = () => {
      if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    };
    canvas.addEventListener("touchcancel", liftCancelled);
    paceInput(canvas);
    if (find("#problem").hidden) {
      find("#cover").hidden = true;
      if (document.hasFocus()) canvas.focus(); // A frame never takes the keys from its host.
    }
    keepForOffline();
  }

  async function keepForOffline() {
    try {
      await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
    } catch (error) {
      console.info("Trifuse will need the network to start here:", error.message);
    }
  }

  // Ebitengine swallows every key on its canvas, and none elsewhere.
  function routeKey(event) {
    const shortcut = (event.ctrlKey || event.metaKey) && /^[lr0+=-]$/i.test(event.key);
    if (shortcut || event.key === "F5" || event.key === "F12") {
      event.stopPropagation(); // Reloading, zooming and the like stay the browser's.
    } else if (event.target === document.body && find("#problem").hidden) {
      if (/^(Arrow|Page|Home|End| )/.test(event.key)) event.preventDefault();
      if (find("canvas")) find("canvas").focus();
    }
  }

  // Ebitengine sees only the sum of a frame's events. On a slow device two
  // clicks would be one, and Enter would join the lines on both sides of it.
  // So what follows a whole click, or a whole stroke of a key that types
  // nothing, is held back for the next frame.
  function paceInput(canvas) {
    const down = new Set(), held = [];
    let full = false, asked = false;

    function nextFrame() {
      full = asked = false;
      down.clear();
      while (held.length > 0 && !full) canvas.dispatchEvent(held.shift());
    }

    function pace(event) {
      if (event.target !== canvas) return;
      if (full) {
        event.preventDefault();
        event.stopPropagation();
        held.push(new event.constructor(event.type, event));
        return;
      }
      if (event.type === "mousemove" || event.key?.length === 1) return;
      const button = event.code ?? event.button;
      if (event.type.endsWith("down")) down.add(button);
      else full = down.has(button);
      if (!asked) requestAnimationFrame(nextFrame); // It runs after the game's own.
      asked = true;
    }

    for (const type of ["keydown", "keyup", "mousedown", "mouseup", "mousemove"]) {
      document.addEventListener(type, pace, { capture: true });
    }
  }

  // Ebitengine does not hear of a touch that the system takes over, and would
  // hold it for ever.
  function liftCancelled({ target, targetTouches }) {
    target.dispatchEvent(Object.assign(new Event("touchend"), { targetTouches }));
  }

  // Ebitengine panics on a file that is on no disk, such as a picture dragged
  // out of another page.
  function screenDrop(event) {
    if ([...event.dataTransfer.items].some((item) => item.kind === "file" && !item.webkitGetAsEntry())) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      return showProblem("This browser has no WebAssembly",
        "Trifuse needs it to run. Turn it on, or use a recent Firefox, Chrome, Edge or Safari.");
    }
    if (!hasWebGL()) {
      return showProblem("This browser has no WebGL 2",
        "Trifuse needs it to draw. Turn on hardware acceleration in the browser's settings, or try another browser.");
    }
    if (location.protocol === "file:") {
      return showProblem("Trifuse needs a web server",
        "Browsers do not run it from a file. Put this folder on any static host, or use the desktop version.");
    }
    const go = new Go();
    const instance = await instantiate(go.importObject);
    const errors = recordErrors();
    go.exit = () => showCrash(errors());
    go.run(instance).catch((error) => showCrash(errors() + error));
  }

  find("#problem button").addEventListener("click", () => location.reload());
  document.addEventListener("trifuse-ready", onReady, { once: true });
  document.addEventListener("trifuse-crash", (event) => showCrash(event.detail));
  window.addEventListener("keydown", routeKey, { capture: true });
  window.addEventListener("drop", screenDrop, { capture: true });
  start().catch((error) => showProblem("Trifuse could not be loaded", "Check your connection, then try again.", String(error)));
})();
