import { root } from "./root";
import type { Transport } from "./transport";

/** Reaches the server that served this page. */
export const transport: Transport = {
  async request({ route, body, hostKey, signal }) {
    const response = await fetch(`${root.pathname}api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: hostKey ? { "Inquest-Host-Key": hostKey } : {},
      body,
      signal,
    });
    return { status: response.status, body: await response.blob() };
  },

  openChannel({ opened, received, closed }) {
    const socket = new WebSocket(`${root.href.replace(/^http/, "ws")}ws`);
    socket.onopen = opened;
    socket.onmessage = ({ data }) => received(data);
    socket.onclose = closed;
    return {
      send: (message) => socket.send(message),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },

  pictureUrl: (id) => `${root.pathname}art/${id}`,
};
