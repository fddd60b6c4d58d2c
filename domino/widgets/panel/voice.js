// Reads a panel's words in the browser's own voice. panel.py joins this file to panel.js.

const failedVoices = new Set(); // such as one that needs the internet, on a computer with none

// A voice on this computer comes first, and then the reader's own accent.
function voiceFor(language) {
  const tag = (text) => text.toLowerCase().replaceAll("_", "-");
  const speaks = (voice) => tag(voice.lang).split("-")[0] === tag(language).split("-")[0];
  const merit = (voice) =>
    4 * voice.localService + 2 * (tag(voice.lang) === tag(navigator.language)) + voice.default;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => speaks(voice) && !failedVoices.has(voice.name));
  return usable.sort((one, other) => merit(other) - merit(one))[0];
}

// A press on data-aloud reads its words, and then each change in them until `hush`.
// Until a press on data-hush, every panel that comes into sight does the same.
function lendVoice(root) {
  const speech = window.speechSynthesis;
  const page = document.documentElement.classList; // each panel has its own copy of this file
  const source = () => root.querySelector("[data-aloud]");
  const voice = () => source() && voiceFor(source().closest("[lang]")?.lang || navigator.language);
  const offer = () => root.classList.toggle("has-voice", Boolean(voice()));
  let [heard, saying] = [null, null];

  function hush() {
    if (saying) speech.cancel();
    [heard, saying] = [null, null];
    root.classList.remove("reads-aloud");
  }

  function read() {
    const chosen = voice();
    if (!chosen) return hush();
    speech.cancel();
    const words = (saying = new SpeechSynthesisUtterance((heard = source().dataset.aloud)));
    Object.assign(words, { voice: chosen, lang: chosen.lang, rate: 0.9 });
    words.onend = words.onerror = ({ error }) => {
      if (saying !== words) return;
      saying = null;
      if (!/^(network|synthesis|language|voice)/.test(error)) return;
      failedVoices.add(chosen.name);
      offer();
      read();
    };
    root.classList.add("reads-aloud");
    speech.speak(words);
  }

  root.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-aloud], [data-hush]")) return;
    if (page.toggle("domino-listens", Boolean(target.closest("[data-aloud]")))) return read();
    hush();
    source().focus();
  });
  let arrival = 0;
  const sight = new IntersectionObserver((entries) => {
    clearTimeout(arrival);
    // The panel that has just left is hushed first.
    if (entries.at(-1).isIntersecting && page.contains("domino-listens")) arrival = setTimeout(read);
  });
  sight.observe(root);
  speech?.addEventListener?.("voiceschanged", offer);
  window.addEventListener("pagehide", hush);
  return {
    hush,
    follow() {
      offer();
      if (heard !== null && heard !== source()?.dataset.aloud) read();
    },
    close() {
      hush();
      sight.disconnect();
      speech?.removeEventListener?.("voiceschanged", offer);
      window.removeEventListener("pagehide", hush);
    },
  };
}
