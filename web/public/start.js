// Explains a page that cannot start. It is written for browsers too old to read the rest of the client.
(function () {
  var ownAddress = document.currentScript.src;

  function explain(title, detail) {
    var page = document.createElement("main");
    page.style.cssText = "max-width:30em;margin:0 auto;padding:15vh 24px;text-align:center";
    page.appendChild(document.createElement("h1")).textContent = title;
    page.appendChild(document.createElement("p")).textContent = detail;
    page.lastChild.style.marginTop = "16px";
    document.body.style.cssText = "color:#f4ead3;background:#17130f;font:18px/1.4 Jost,sans-serif";
    // With no root, the client draws nothing.
    document.body.textContent = "";
    document.body.appendChild(page);
  }

  function supports(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }

  // The first came in Safari 16.0, and the second in Chromium 94.
  var recent = supports("container-type", "size") || supports("scrollbar-gutter", "stable");
  if (!recent || !window.Intl || !Intl.Segmenter) {
    explain(
      "This browser is too old for Inquest",
      "It needs iOS or Safari 16, Chrome 105 or Firefox 128, or anything newer. A television that only shows " +
        "the table needs Chromium 94. Update this browser, or use another device."
    );
    return;
  }

  // The browser does not say why a script was refused, so this asks the server something that it would refuse too.
  function askWhy() {
    var request = new XMLHttpRequest();
    request.open("POST", new URL("api/scene", ownAddress));
    request.responseType = "json";
    request.onloadend = function () {
      var reason = request.status === 403 && request.response && request.response.error;
      if (reason) explain("The server refused this page", reason);
      else explain("Inquest did not load", "Check the connection, and reload the page.");
    };
    request.send("{}");
  }

  var client = document.querySelector("script[type=module]");
  if (client) client.addEventListener("error", askWhy);
})();
