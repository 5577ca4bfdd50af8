import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const manual = readFileSync(resolve(import.meta.dirname, "../../../docs/hosts/public-server.md"), "utf8");

/** A block of the manual, with each of these texts replaced. */
export function recipe(language: string, changes: Record<string, string>) {
  const block = manual.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
  return Object.entries(changes).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The ${language} recipe has no "${from}".`);
    return text.replaceAll(from, to);
  }, block);
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Runs the manual's nginx recipe on loopback with a self-signed certificate. */
export const startNginx = (port: number, upstream: number) =>
  runNginx((folder) => manualSite(folder, port, upstream));

/** Runs the least that nginx needs to be a proxy. */
export const startBareNginx = (port: number, upstream: number, more = "") =>
  runNginx(
    () =>
      `server { listen 127.0.0.1:${port}; location / { proxy_pass http://127.0.0.1:${upstream}; ${more} } }`,
  );

function manualSite(folder: string, port: number, upstream: number) {
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=inquest.test";
  execFileSync("openssl", `${certify} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
  return recipe("nginx", {
    "/etc/letsencrypt/live/games.example.org": folder,
    "listen 443": `listen 127.0.0.1:${port}`,
    ":4747": `:${upstream}`,
  });
}

function runNginx(siteIn: (folder: string) => string) {
  const folder = mkdtempSync(join(tmpdir(), "inquest-nginx-"));
  // Under root, nginx's workers run as nobody, and must reach their temporary files.
  chmodSync(folder, 0o755);
  const log = join(folder, "log");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${folder}/${use};`,
  );
  const config = join(folder, "nginx.conf");
  writeFileSync(
    config,
    `daemon off; pid ${folder}/pid; error_log ${log}; events {} http { access_log ${log}; ${temporary.join(" ")}\n${siteIn(folder)}}`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-c", config, "-e", log], { stdio: "inherit" });
  return {
    /** Its access log and its error log. */
    logged: () => readFileSync(log, "utf8"),
    async stop() {
      if (nginx.kill()) await once(nginx, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

/** Runs the manual's Caddy recipe on loopback under a path, with a certificate from Caddy's own authority. */
export function startCaddy(port: number, upstream: number) {
  const folder = mkdtempSync(join(tmpdir(), "inquest-caddy-"));
  const local =
    "admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects";
  const config = recipe("caddyfile", {
    "\tlog {": `${local}\nlog {`,
    "games.example.org": `inquest.test:${port}`,
    "reverse_proxy /*": "reverse_proxy /games/*",
    ":4747": `:${upstream}`,
  });
  writeFileSync(join(folder, "Caddyfile"), config);
  const caddy = spawn(resolve(import.meta.dirname, "../../../.tools/caddy/usr/bin/caddy"), ["run"], {
    cwd: folder,
    env: { HOME: folder },
  });
  let log = "";
  caddy.stderr.on("data", (text) => (log += text));
  return {
    logged: () => log,
    async stop() {
      if (caddy.kill()) await once(caddy, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
