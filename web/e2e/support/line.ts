import type { Page, WebSocketRoute } from "@playwright/test";
import { expect } from "./fixtures";

/** Stands between a browser and the server, so that a test can drop the WebSocket while pages still load. */
export async function lineTo(page: Page) {
  const sockets = new Set<WebSocketRoute>();
  let state: "up" | "down" | "deaf" = "up";
  await page.context().routeWebSocket(/\/ws$/, (socket) => {
    if (state === "down") return socket.close();
    sockets.add(socket);
    socket.connectToServer().onMessage((message) => state === "up" && socket.send(message));
  });
  await page.reload();
  const reconnecting = page.getByText("Reconnecting…");
  return {
    async cut() {
      state = "down";
      for (const socket of sockets) await socket.close();
      sockets.clear();
      await expect(reconnecting).toBeAttached();
    },
    /** Requests still arrive, and their answers are lost. */
    deafen() {
      state = "deaf";
    },
    async mend() {
      state = "up";
      await expect(reconnecting.or(page.getByText("Looking for the server…"))).toHaveCount(0);
    },
  };
}
