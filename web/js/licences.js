// The licences are long, so they are a file of their own, shown on request.

export async function showLicences() {
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=license]"));
  const text = await fetch(href).then((response) => response.text(), String);
  document.getElementById("licences")?.replaceChildren(text);
}
