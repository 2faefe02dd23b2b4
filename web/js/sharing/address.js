// The address that shared links begin with.

/** Endings that only a home's or an office's own network can look up. */
const PRIVATE_NAME = /\.(localhost|local|localdomain|internal|intranet|lan|home|corp|home\.arpa)$/;

/** The address of this page, or nothing if a friend on another network couldn't open it. */
export function publicAddress() {
  const address = document.documentElement.dataset.baseUrl || location.href.split(/[?#]/)[0];
  const { protocol, hostname, origin, pathname } = new URL(address);
  return protocol.startsWith("http") && !isPrivate(hostname) ? origin + pathname : "";
}

/** @param {string} hostname as `URL` writes it, which is one way for each address */
function isPrivate(hostname) {
  const name = hostname.replace(/\.$/, "");
  if (name.startsWith("[")) return !/^\[[23][\da-f]{3}:/.test(name); // public IPv6 is 2000::/3
  if (/^[\d.]+$/.test(name)) return isPrivateIPv4(name);
  return !name.includes(".") || PRIVATE_NAME.test(name);
}

/** @param {string} address */
function isPrivateIPv4(address) {
  const [first, second] = address.split(".").map(Number);
  return (
    [0, 10, 127].includes(first) ||
    (first === 100 && second >= 64 && second < 128) || // inside a carrier's network, or a VPN
    (first === 169 && second === 254) ||
    (first === 172 && second >= 16 && second < 32) ||
    (first === 192 && second === 168)
  );
}
