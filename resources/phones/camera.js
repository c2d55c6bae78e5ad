// The camera's page, for every job: it sends photos, and shows the screen that the computer gives.

import { drawPhoto } from "./marked-photo.js";
import { Outbox } from "./outbox.js";
import { byId, element, follow, notice, post, setText, texts } from "./page.js";

/**
 * As `PhotoScreen` in photo_screen.py.
 * @typedef {object} PhotoScreen
 * @property {string} headline
 * @property {string} detail
 * @property {string[]} warnings
 * @property {import("./marked-photo.js").MarkedPhoto | null} photo
 * @property {string[]} gallery
 * @property {{action: string, label: string, look: string}[]} buttons
 * @property {string} take
 * @property {string} choose
 *
 * @typedef {{label: string, look: string, act: (button: HTMLElement) => void}} Choice
 */

const RELOAD_MS = 1000;
const PRESS_MS = 90_000; // a press may wait for a photo to be read, or for a search

const input = /** @type {HTMLInputElement} */ (byId("files"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @type {PhotoScreen} */
let screen = blank(texts.title, "");
/** @type {Outbox<PhotoScreen>} */
const outbox = new Outbox(draw, (answer) => {
  screen = answer;
});
/** @type {Map<File, string>} addresses by which the page shows photos that are still only on the phone */
const previews = new Map();
/** @type {Map<string, string>} what each part last showed */
const drawn = new Map();

/**
 * @param {string} headline
 * @param {string} detail
 * @returns {PhotoScreen}
 */
function blank(headline, detail) {
  return { headline, detail, warnings: [], photo: null, gallery: [], buttons: [], take: "", choose: "" };
}

/** @param {PhotoScreen} next */
function show(next) {
  screen = next;
  draw();
}

function draw() {
  const [sending] = outbox.waiting;
  const total = outbox.done + outbox.waiting.length;
  const several = texts.several.replace("{number}", String(outbox.done + 1)).replace("{total}", String(total));
  setText("headline", sending ? (total > 1 ? several : texts[outbox.doing]) : screen.headline);
  setText(
    "detail",
    sending ? (total > 1 && outbox.doing === "waiting" ? texts.waiting : texts.keep_open) : screen.detail,
  );
  progress.hidden = !sending;
  if (total === 1 && outbox.doing !== "sending") progress.removeAttribute("value");
  else if (sending) progress.value = (outbox.done + outbox.share) / total;
  drawStage(sending);
  drawProblems(sending ? [] : screen.warnings);
  drawChoices(sending ? [{ label: texts.stop, look: "plain", act: () => outbox.stop() }] : choices());
  forgetPreviews();
  byId("camera").hidden = false;
}

/**
 * Fill a part anew only if it has changed, so that no picture flickers and no button goes from under a finger.
 * @param {string} id
 * @param {unknown} content
 * @param {() => (Node | string)[]} make
 */
function fill(id, content, make) {
  const key = JSON.stringify(content);
  if (drawn.get(id) !== key) byId(id).replaceChildren(...make());
  drawn.set(id, key);
}

/**
 * While several photos go, the answer to the last one stays in view.
 * @param {File | undefined} sending
 */
function drawStage(sending) {
  const { photo, gallery } = screen;
  if (sending && outbox.done === 0) {
    fill("stage", preview(sending), () => [image(preview(sending), "sending")]);
  } else if (photo) {
    fill("stage", photo, () => [drawPhoto(photo, texts.photo)]);
  } else {
    fill("stage", gallery, () => (gallery.length ? [galleryOf(gallery)] : []));
  }
}

/** @param {string[]} keys */
function galleryOf(keys) {
  const gallery = element("div", "gallery", ...keys.map((key) => image(`picture/${key}`)));
  gallery.style.setProperty("--across", String(Math.ceil(Math.sqrt(keys.length))));
  return gallery;
}

/** @param {string[]} warnings */
function drawProblems(warnings) {
  const refused = outbox.refused.map(({ file, why }) => [preview(file), why]);
  fill("problems", [refused, warnings], () => [
    ...refused.map(([source, why]) => element("li", "", image(source), why)),
    ...warnings.map((warning) => element("li", "", warning)),
  ]);
}

/** @returns {Choice[]} */
function choices() {
  const again = outbox.refused.filter((each) => each.mayPass).map((each) => each.file);
  /** @type {Choice[]} */
  const own = screen.buttons.map(({ action, label, look }) => ({
    label,
    look,
    act: (button) => press(action, button),
  }));
  const take = { label: screen.take, look: "plain", act: () => pick(true) };
  const choose = { label: screen.choose, look: screen.take ? "quiet" : "plain", act: () => pick(false) };
  const all = [{ label: again.length ? texts.again : "", look: "plain", act: () => outbox.add(again) }, take, choose];
  const offered = all.filter((choice) => choice.label);
  if (offered.length && !own.some((choice) => choice.look === "primary")) offered[0].look = "primary";
  return [...offered, ...own].sort((one, other) => Number(other.look === "primary") - Number(one.look === "primary"));
}

/** @param {Choice[]} all */
function drawChoices(all) {
  const hadFocus = byId("buttons").contains(document.activeElement);
  for (const id of ["buttons", "links"]) {
    const own = all.filter((choice) => (choice.look === "quiet") === (id === "links"));
    fill(id, [own, screen.buttons, outbox.refused.length], () =>
      own.map(({ label, look, act }) => {
        const button = element("button", `button ${look}`, label);
        button.onclick = () => act(button);
        return button;
      }),
    );
  }
  if (hadFocus && document.activeElement === document.body) byId("buttons").querySelector("button")?.focus();
}

/**
 * @param {string} action
 * @param {HTMLElement} button
 */
async function press(action, button) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    const next = await post("press", { action }, PRESS_MS);
    outbox.refused = [];
    notice("");
    show(next);
  } catch (error) {
    notice(/** @type {Error} */ (error).message);
  }
  button.ariaBusy = null;
}

/** @param {boolean} withCamera or else from the library */
function pick(withCamera) {
  if (withCamera) input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.click();
}

function sendChosen() {
  const files = [...(input.files ?? [])];
  input.value = ""; // so that the same photo can be chosen again
  if (files.length) outbox.add(files);
}

/**
 * @param {string} source
 * @param {string} className
 */
function image(source, className = "") {
  const made = Object.assign(element("img", className), { src: source, alt: "" });
  if (source.startsWith("blob:")) made.onerror = () => made.remove(); // a file that is no picture
  return made;
}

/** @param {File} file */
function preview(file) {
  if (!previews.has(file)) previews.set(file, URL.createObjectURL(file));
  return previews.get(file) ?? "";
}

function forgetPreviews() {
  for (const [file, address] of previews) {
    if (file !== outbox.waiting[0] && !outbox.refused.some((each) => each.file === file)) {
      URL.revokeObjectURL(address);
      previews.delete(file);
    }
  }
}

/**
 * A picture that a dropped connection has kept away is asked for again, for as long as it is on the page.
 * @param {Event} event
 */
function reloadPicture({ target }) {
  const picture = /** @type {Element} */ (target);
  const attribute = picture.hasAttribute("href") ? "href" : "src";
  const [source] = (picture.getAttribute(attribute) ?? "").split("?");
  setTimeout(() => picture.isConnected && picture.setAttribute(attribute, `${source}?${Date.now()}`), RELOAD_MS);
}

byId("stage").addEventListener("error", reloadPicture, { capture: true });
input.onchange = sendChosen;
follow("events", show, (why) => {
  screen = blank(texts.title, why);
  outbox.stop();
});
sendChosen(); // a photo may have been chosen while the page was loading
