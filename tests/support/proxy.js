import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";

/** Serves `server` under /tafl/. A connection can be made to lose what travels either way. */
export async function startProxy(t, server, certificate) {
  const links = [];
  const relay = (near) => {
    const far = net.connect(server.port, "127.0.0.1");
    const link = { near, far, losesRequests: false, losesEvents: false, lost: 0 };
    links.push(link);
    near.on("data", (bytes) => {
      if (link.losesRequests) link.lost++;
      else far.write(bytes.toString("latin1").replace(/^GET \/tafl\//, "GET /"), "latin1");
    });
    far.on("data", (bytes) => link.losesEvents || near.write(bytes));
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => link.losesEvents || near.end());
  };
  const listener = certificate ? tls.createServer(certificate, relay) : net.createServer(relay);
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    listener.close();
    for (const { near } of links) near.destroy();
  });
  return { links, port: listener.address().port };
}
