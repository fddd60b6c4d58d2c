// The site's front page loads this too. Its syntax is old, so that any browser reads it.
(function () {
  var config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  var languages = config.dominoLanguages || {};

  /** A sentence in the reader's language, or in another, with its {gaps} filled. */
  function _(message, values, language) {
    var spoken = languages[language || window.dominoCourse.language];
    return ((spoken && spoken.words[message]) || message).replace(/{(\w+)}/g, function (gap, name) {
      return values[name];
    });
  }

  /** The first of the browser's languages that the course has, unless it was started in one. */
  function languageToOffer() {
    var tags = config.dominoMayOffer ? navigator.languages || [] : [];
    for (var at = 0; at < tags.length; at++) {
      var code = tags[at].toLowerCase().split("-")[0];
      if (languages.hasOwnProperty(code)) return code;
    }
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

  window.dominoCourse = {
    _: _,
    browserFault: browserFault,
    language: config.dominoLanguage || "en",
    languageToOffer: languageToOffer
  };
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
