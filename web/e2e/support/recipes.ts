import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const manual = readFileSync(resolve(import.meta.dirname, "../../../docs/public-server.md"), "utf8");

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

/** Runs the manual's nginx recipe on loopback with a self-signed certificate, and gives a way to stop it. */
export function startNginx(port: number, upstream: number) {
  const folder = mkdtempSync(join(tmpdir(), "inquest-nginx-"));
  // Under root, nginx's workers run as nobody, and must reach their temporary files.
  chmodSync(folder, 0o755);
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=inquest.test";
  execFileSync("openssl", `${certify} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
  const site = recipe("nginx", {
    "/etc/letsencrypt/live/games.example.org": folder,
    "listen 443": `listen 127.0.0.1:${port}`,
    ":4747": `:${upstream}`,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${folder}/${use};`,
  );
  const config = join(folder, "nginx.conf");
  writeFileSync(
    config,
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(" ")}\n${site}}`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-c", config, "-e", join(folder, "errors")], { stdio: "inherit" });
  return async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  };
}
