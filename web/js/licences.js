// The licences are long, so they are fetched only for someone who asks.

export async function showLicences() {
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=license]"));
  const text = await fetch(href).then((response) => response.text(), String);
  document.getElementById("licences")?.replaceChildren(text);
}
