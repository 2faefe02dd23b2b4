// Evaluated in the page: list what is cut off, too small to read or too small to touch.
(mayScroll) => {
  const faults = [];
  const say = (element, fault) =>
    faults.push(`${fault}: .${element.className} "${element.textContent.trim().slice(0, 30)}"`);
  const within = (inner, outer, slack) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const breaksAWord = (text) =>
    [...text.data.matchAll(/(?<![\p{L}\xad])\p{L}{4,}(?![\p{L}\xad])/gu)].some((word) => {
      const range = document.createRange();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    });
  const root = document.documentElement;
  const screen = mayScroll
    ? new DOMRect(-scrollX, -scrollY, root.scrollWidth, root.scrollHeight)
    : new DOMRect(0, 0, innerWidth, innerHeight);
  const scrolls = `.body, .log, .overfull, .home, .setup${mayScroll ? ", .scrim + .panel" : ""}`;
  const playersOwn = /WWW|Bartholomew|<b>Ann/; // the gallery's longest names
  const saidElsewhere = ".plate .name, .rival .name, .prompt > small"; // whole, one tap away

  const isTable = document.querySelector(".table, .board");
  if (document.getElementById("error")) faults.push("an error");
  if (root.scrollWidth > root.clientWidth && !(mayScroll && isTable))
    faults.push("the page scrolls sideways");
  if (
    !mayScroll &&
    root.scrollHeight > innerHeight &&
    (isTable || document.querySelector(".result"))
  ) {
    faults.push("the page scrolls");
  }
  for (const control of document.querySelectorAll("#app :is(button, input, select)")) {
    if (!control.checkVisibility()) continue;
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 23.9) say(control, "under 24 px");
    if (!control.closest(scrolls) && !within(box, screen, 0.5)) say(control, "off the screen");
  }
  const boxes = [...document.querySelectorAll(".home button")].map((each) => [
    each,
    each.getBoundingClientRect(),
  ]);
  for (const [n, [button, a]] of boxes.entries()) {
    const meets = ([, b]) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    if (boxes.slice(n + 1).some(meets)) say(button, "overlaps another");
  }
  for (const use of document.querySelectorAll("#app use")) {
    if (!document.querySelector(use.getAttribute("href"))) say(use, "no such icon");
  }
  for (const art of document.querySelectorAll("#app .face .art")) {
    if (art.getBoundingClientRect().height < 14) say(art.parentElement, "no room for the art");
  }
  for (const card of document.querySelectorAll(".hand:not(:has(.card:nth-child(9))) .card")) {
    for (const part of [".name", ".cost", ".brief"]) {
      const shown = card.querySelector(part);
      const box = shown?.checkVisibility() && shown.getBoundingClientRect();
      if (!box?.width || !within(box, card.getBoundingClientRect(), 1.5))
        say(card, `hides ${part}`);
    }
  }
  for (const sign of document.querySelectorAll(".tile .sign")) {
    const [inner, outer] = [sign, sign.parentElement].map((each) => each.getBoundingClientRect());
    if (!within(inner, outer, 1.5)) say(sign, "spills over its planet");
  }

  const frames =
    ".face, .gauge, .token:not(svg), .door, .plate, .button, .prompt, .pile, .toggle, .panel, .coach, .options button";
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_ALL);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const isText = node.nodeType === Node.TEXT_NODE && node.data.trim();
    if (!isText && node.nodeName !== "svg") continue;
    const parent = node.parentElement;
    if (!(isText ? parent : node).checkVisibility() || parent.closest(".unseen, textarea"))
      continue;
    const style = getComputedStyle(parent);
    if (isText && Number.parseFloat(style.fontSize) < 11) say(parent, "text under 11 px");
    const mayBeCut = style.textOverflow === "ellipsis";
    const isCut =
      parent.scrollWidth > parent.clientWidth + 1 || parent.scrollHeight > parent.clientHeight + 4;
    const isExcused = playersOwn.test(parent.textContent) || parent.matches(saidElsewhere);
    if (mayBeCut && isCut && !isExcused) say(parent, "cut short");
    if (isText && !mayScroll && !isExcused && !parent.closest("pre, #link") && breaksAWord(node))
      say(parent, "a word is broken");
    if (parent.closest(".watch")) continue; // a badge on a planet's rim
    const frame = parent.closest(`${frames}, ${scrolls}`);
    if (!frame || frame.matches(scrolls) || mayBeCut) continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = isText ? range.getBoundingClientRect() : node.getBoundingClientRect();
    if (!within(box, frame.getBoundingClientRect(), 1.5)) say(frame, "spills over");
  }
  return [...new Set(faults)];
};
