// Runs before the first paint. It is written for any browser, so that one that is too old can be told so.
(function () {
  var root = document.documentElement;

  // What a link holds takes Python to read. Until then, the page's own example must not pass for it.
  function markLink() {
    var fields = "roll|formula|names|entries|draw|receipt|witness|standings|night|series|for|view";
    if (new RegExp("[#&](" + fields + ")=").test(location.hash)) root.setAttribute("data-linked", "");
    else root.removeAttribute("data-linked");
  }

  /** @param {Event} event */
  function noticeFailedScript(event) {
    if (!(event.target instanceof HTMLScriptElement) || event.target.type !== "module") return;
    // A sandboxed frame has no origin, so its modules need the host's leave to load.
    root.setAttribute("data-failed", window.origin === "null" ? "sandbox" : "connection");
    document.addEventListener("click", function (click) {
      if (click.target instanceof Element && click.target.id === "retry") location.reload();
    });
  }

  /** Starts on the largest file right after the first paint. boot.js comes later, and the line would be idle. */
  function fetchWasmAfterPaint() {
    var path = document.currentScript && document.currentScript.dataset.wasm;
    if (!path) return;
    var address = new URL(path, location.href);
    /** @type {Promise<Response>} */
    var response;
    window.peluangFetchWasm = function () {
      if (!response) response = fetch(address);
      return response;
    };
    new PerformanceObserver(function () {
      window.peluangFetchWasm().catch(function () {}); // boot.js reports it.
    }).observe({ entryTypes: ["paint"] });
  }

  /** What tells an embed from the others on its host's page. Any other page has "". */
  function frameName() {
    if (location.pathname.indexOf("/embed/") < 0) return "";
    var at = 0;
    while (at < parent.length && parent[at] !== window) at++;
    return at + location.pathname + location.hash;
  }

  window.peluangFrame = frameName();
  markLink();
  document.addEventListener("peluang:enter", markLink);
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    root.setAttribute("data-failed", "old");
  } else {
    addEventListener("error", noticeFailedScript, true);
    fetchWasmAfterPaint();
  }
})();
