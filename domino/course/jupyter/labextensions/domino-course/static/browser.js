// The site's front page loads this too. Its syntax is old, so that any browser reads it.
(function () {
  /** A sentence in the reader's language, from the page's settings, with its {gaps} filled. */
  function _(message, values) {
    var words = JSON.parse(document.getElementById("jupyter-config-data").textContent).dominoWords;
    return ((words && words[message]) || message).replace(/{(\w+)}/g, function (gap, name) {
      return values[name];
    });
  }

  /** What is wrong with this browser, or nothing. */
  function browserFault(needsPyodide) {
    var styles = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
    var colours = styles && CSS.supports("color", "color-mix(in srgb, red, blue)");
    // Safari gained `isWellFormed` in 16.4, the oldest version that runs Pyodide.
    if (!colours || (needsPyodide && !"".isWellFormed)) {
      return _("This browser is too old for the course. Update it, or use another: " +
        "Chrome or Edge 111, Firefox 121, Safari 16.4, or anything newer.");
    }
    if (needsPyodide && !window.WebAssembly) {
      return _("This browser has WebAssembly switched off, and the games need it. " +
        "Use another browser, or ask your teacher to allow it for this site.");
    }
    return "";
  }

  window.dominoCourse = { _: _, browserFault: browserFault };
})();

// anywidget draws nothing without this, which Safari lacks before 17.4 and Firefox before 124.
if (window.AbortSignal && !AbortSignal.any) {
  AbortSignal.any = function (signals) {
    var all = new AbortController();
    signals.forEach(function (signal) {
      var abort = function () {
        all.abort(signal.reason);
      };
      if (signal.aborted) abort();
      else signal.addEventListener("abort", abort, { signal: all.signal });
    });
    return all.signal;
  };
}
