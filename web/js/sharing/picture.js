// A picture of a win. This knows no game, only this attribute:
//   data-drawing  on a canvas: what to draw, as web/app/screens/picture.py writes it

import { pictures } from "../boot/extras.js";
import { app } from "../dom.js";
import { download } from "./files.js";

const NAME = "inky-table.png";
const TITLE = '"Fraunces", serif';
const BODY = '"Atkinson Hyperlegible Next", sans-serif';
const MOST_CARDS = 12;

/**
 * `ring` is how many tentacles stand round the `emblem`. A card is its picture and its name.
 * @typedef {{title: string, line: string, scores: [string, number][], brand: string,
 *   emblem: string, ring: number, cards: [string, string][]}} Drawing
 * @typedef {CanvasRenderingContext2D} Pen
 */

const canvasOnShow = () =>
  /** @type {HTMLCanvasElement | null} */ (app.querySelector("canvas[data-drawing]"));

/** @param {string} name */
async function bitmap(name) {
  const picture = pictures.get(name);
  return picture && createImageBitmap(new Blob([picture]));
}

/**
 * A long text is squeezed, and then cut.
 * @type {(pen: Pen, text: string, x: number, y: number, most: number) => void}
 */
function write(pen, text, x, y, most) {
  const letters = [...text];
  while (pen.measureText(letters.join("")).width > most * 1.25) letters.splice(-2, 2, "…");
  pen.fillText(letters.join(""), x, y, most);
}

/** @type {(pen: Pen, drawing: Drawing, y: number, size: number) => Promise<void>} */
async function drawEmblem(pen, { emblem, ring }, y, size) {
  const [figure, arm] = await Promise.all([bitmap(emblem), bitmap("tentacle")]);
  const x = pen.canvas.width / 2;
  for (let n = 0; arm && n < ring; n++) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((2 * Math.PI * n) / ring);
    pen.drawImage(arm, -size * 0.19, -size * 0.53, size * 0.38, size * 0.38);
    pen.restore();
  }
  const width = size * (ring ? 0.66 : 0.9);
  pen.save();
  pen.beginPath();
  pen.arc(x, y, width * (ring ? 0.42 : 0.5), 0, 2 * Math.PI);
  pen.fillStyle = "#07041a";
  pen.fill();
  if (!ring) pen.clip();
  if (figure) pen.drawImage(figure, x - width / 2, y - width / 2, width, width);
  pen.restore();
}

/** @type {(pen: Pen, cards: Drawing["cards"], top: number) => Promise<void>} */
async function drawCards(pen, cards, top) {
  const figures = await Promise.all(cards.map(([picture]) => bitmap(picture)));
  const [step, side, across] = [170, 130, MOST_CARDS / 2];
  pen.font = `700 21px ${BODY}`;
  cards.forEach(([, name], n) => {
    const inRow = Math.min(across, cards.length - across * Math.floor(n / across));
    const x = pen.canvas.width / 2 + step * ((n % across) - (inRow - 1) / 2);
    const y = top + step * Math.floor(n / across);
    const figure = figures[n];
    pen.save();
    pen.beginPath();
    pen.roundRect(x - side / 2, y, side, side, 16);
    pen.clip();
    if (figure) pen.drawImage(figure, x - side / 2, y, side, side);
    pen.restore();
    write(pen, name, x, y + side + 24, step - 8);
  });
}

/** @type {(pen: Pen, drawing: Drawing) => Promise<void>} */
async function draw(pen, drawing) {
  const { width, height } = pen.canvas;
  const cards = drawing.cards.slice(-MOST_CARDS);
  const cardsTop = height - 70 - 170 * Math.ceil((2 * cards.length) / MOST_CARDS);
  const scoresTop = cardsTop - 60 * drawing.scores.length - 10;
  const glow = pen.createRadialGradient(width / 2, 480, 60, width / 2, 480, height * 0.7);
  glow.addColorStop(0, "#5a23b0");
  glow.addColorStop(1, "#0d0920");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, width, height);
  await drawEmblem(pen, drawing, (scoresTop + 190) / 2, Math.min(760, scoresTop - 250));
  pen.textAlign = "center";
  pen.fillStyle = "#f3eeff";
  pen.font = `700 84px ${TITLE}`;
  write(pen, drawing.title, width / 2, 110, width - 80);
  pen.font = `400 36px ${BODY}`;
  write(pen, drawing.line, width / 2, 170, width - 80);
  await drawCards(pen, cards, cardsTop);
  pen.font = `700 30px ${TITLE}`;
  write(pen, drawing.brand, width / 2, height - 28, width);
  pen.font = `700 48px ${TITLE}`;
  drawing.scores.forEach(([name, score], n) => {
    pen.fillStyle = n ? "#f3eeff" : "#8dffd9";
    pen.textAlign = "left";
    write(pen, name, 240, scoresTop + 40 + 60 * n, 480);
    pen.textAlign = "right";
    write(pen, String(score), width - 240, scoresTop + 40 + 60 * n, 110);
  });
}

/** On a canvas of its own, so that two drawings never mix. Then the one on show gets `data-drawn`. */
export async function drawPicture() {
  const canvas = canvasOnShow();
  if (!canvas) return;
  const drawing = JSON.parse(canvas.dataset.drawing ?? "");
  const text = JSON.stringify(drawing);
  await Promise.allSettled(
    [TITLE, BODY].map((font) => document.fonts.load(`700 1em ${font}`, text)),
  );
  const { width, height } = canvas;
  const draft = Object.assign(document.createElement("canvas"), { width, height });
  await draw(/** @type {Pen} */ (draft.getContext("2d")), drawing);
  canvas.getContext("2d")?.drawImage(draft, 0, 0);
  canvas.dataset.drawn = "";
}

/** @param {(file: File) => void} use */
function withFile(use) {
  canvasOnShow()?.toBlob((blob) => blob && use(new File([blob], NAME, { type: blob.type })));
}

export const pictureCommands = {
  savePicture: () => withFile((file) => download(NAME, file)),
  sharePicture: () =>
    withFile((file) => {
      navigator
        .share({ files: [file] })
        .catch((error) => error.name === "AbortError" || download(NAME, file));
    }),
};
