// The player's settings, as attributes of <html>, and the language of what Python doesn't draw.

import { Idiomorph } from "idiomorph";
import { byId, root } from "../dom.js";

/** @type {Record<string, number>} */
const PACES = { slow: 1.5, fast: 0.5 };

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const speeches = new Map(
  [...document.querySelectorAll("template")].map((each) => [each.dataset.language, each.content]),
);

export const browserLanguage =
  navigator.languages
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((tag) => speeches.has(tag)) ?? "en";

/** @param {string | null} json the settings that differ from their defaults, or all of them */
export function prefer(json) {
  const { language, speed, motion, sound, vibration, keys, text } = parsed(json);
  Object.assign(root.dataset, { speed, motion, sound, vibration, keys, text });
  root.style.setProperty("--pace", String(pace()));
  speak(speeches.has(language) ? language : browserLanguage);
}

/** @param {"sound" | "vibration" | "keys"} setting */
export const isOn = (setting) => root.dataset[setting] !== "off";

export const pace = () => PACES[root.dataset.speed ?? ""] ?? 1;

export function isStill() {
  return root.dataset.motion === "off" || (root.dataset.motion !== "on" && reduced.matches);
}

/** @type {(json: string | null) => Record<string, string>} */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} language */
function speak(language) {
  if (language === root.lang) return;
  root.lang = language;
  for (const id of root.dataset.state === "loading" ? ["app", "around"] : ["around"]) {
    const fresh = speeches.get(language)?.getElementById(id)?.innerHTML ?? "";
    Idiomorph.morph(byId(id), fresh, { morphStyle: "innerHTML" });
  }
}
