// Tells a browser that can't run these pages so. It is written for the oldest of them, which
// can't load the pages' wording, so the note carries its own Chinese.

(function () {
  function wantsChinese() {
    var chosen;
    try {
      chosen = JSON.parse(localStorage.getItem("drawhall:language") || "null");
    } catch (error) {
      // Storage is switched off.
    }
    return /^zh/i.test(chosen || navigator.language);
  }
  function reword() {
    var note = document.querySelector(".too-old-note[data-zh]");
    if (!note || !wantsChinese()) return;
    note.setAttribute("lang", "zh-Hans");
    note.textContent = note.getAttribute("data-zh");
  }
  function tell() {
    document.documentElement.className = "too-old";
    reword();
    document.addEventListener("DOMContentLoaded", reword);
  }
  if (!("noModule" in document.createElement("script")) || !("ReadableStream" in window) || !("globalThis" in window))
    tell();
  window.addEventListener("error", function (event) {
    if (/SyntaxError/.test(event.message) && /\/ui\//.test(event.filename)) tell();
  });
})();
