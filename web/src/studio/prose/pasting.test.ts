import { expect, test } from "vitest";
import { proseFromHtml } from "./pasting";

test("a word processor's styles become bold, italic and nothing else", () => {
  const html = `<style>p { color: red }</style><b style="font-weight:normal"><h2>The&nbsp;mill</h2>
    <p class="MsoNormal"><span style="font-weight:700">Ada:</span> <span style="font-style:italic">not</span>
    <a href="https://example.org">5 * 3</a><script>alert(1)</script><img src="x"></p><ul><li><p>One</p></li></ul></b>`;
  expect(proseFromHtml(html, true)).toBe("# The mill\n\n**Ada:** *not* 5 \\* 3\n\n- One");
  expect(proseFromHtml("<h1>The mill</h1>", false)).toBe("The mill");
});
