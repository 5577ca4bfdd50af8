import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The headless shell opens no browser window for each device, which makes it much the fastest.
const browsers = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const chromium =
  process.env.CHROMIUM ??
  execSync(browsers.map((name) => `command -v ${name}`).join(" || "))
    .toString()
    .trim();

const everyBrowser = "e2e/browsers/*.spec.ts";

export default defineConfig({
  testDir: "e2e",
  timeout: 600_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium,
      // Pages load from a name that is not localhost, so they are an insecure origin, as on a home network.
      args: [
        "--host-resolver-rules=MAP inquest.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
      ],
    },
  },
  projects: [
    {
      name: "phone",
      testIgnore: everyBrowser,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
    },
    { name: "laptop", testIgnore: everyBrowser, use: { viewport: { width: 1366, height: 768 } } },
    ...["chromium", "firefox", "webkit"].map((name) => ({ name, testMatch: everyBrowser })),
  ],
});
