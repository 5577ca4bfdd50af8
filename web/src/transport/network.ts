import type { Transport } from "./transport";

/** Reaches the server that served this page. */
export const network: Transport = {
  async request({ route, body, hostKey, signal }) {
    const response = await fetch(`/api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: hostKey ? { "Inquest-Host-Key": hostKey } : {},
      body,
      signal,
    });
    return { status: response.status, body: await response.blob() };
  },

  openChannel({ opened, received, closed }) {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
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

  pictureUrl: (id) => `/art/${id}`,
};
