// A photo with outlines and labels on it.

/**
 * @typedef {object} Mark
 * @property {[number, number][]} points in the photo's pixels
 * @property {string} kind its class in the style sheet
 * @property {string} label
 *
 * @typedef {object} MarkedPhoto
 * @property {string} picture its key
 * @property {number} width
 * @property {number} height
 * @property {number[]} focus the left, top, width and height of the part that must show
 * @property {Mark[]} marks
 */

const SVG = "http://www.w3.org/2000/svg";
const LABEL_SHARE = 1 / 21; // of the longer side of the focus

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Draws the photo's `focus` as large as fits. While a card is ringed, the rest is dimmed.
 * @param {MarkedPhoto} photo
 * @param {string} name for screen readers
 */
export function drawPhoto({ picture, width, height, focus, marks }, name) {
  const source = `picture/${picture}`;
  const shown = document.querySelector(`image[href^="${source}"]`); // kept, so that it does not flicker
  const rings = marks.filter(({ kind }) => kind === "ringed").map(({ points }) => `M${points.join(" ")}z`);
  const veil = rings.length ? [shape("path", { class: "veil", d: `M0 0H${width}V${height}H0z${rings.join("")}` })] : [];
  const size = Math.max(focus[2], focus[3]) * LABEL_SHARE;
  return shape(
    "svg",
    { viewBox: focus.join(" "), role: "img", "aria-label": name },
    shown ?? shape("image", { href: source, width, height }),
    ...veil,
    ...marks.map(outline),
    ...marks.map((mark) => label(mark, size, height)),
  );
}

/** @param {Mark} mark */
function outline({ points, kind }) {
  const corners = { points: points.join(" ") };
  return shape("g", { class: kind }, shape("polygon", { class: "edge", ...corners }), shape("polygon", corners));
}

/**
 * It sits on the edge of its card, where it hides least: a doubt at the foot, and any other at the head.
 * @param {Mark} mark
 * @param {number} size
 * @param {number} height of the photo
 */
function label({ points, kind, label }, size, height) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const x = (Math.min(...xs) + Math.max(...xs)) / 2;
  const edge = kind === "doubt" ? Math.max(...ys) - size / 4 : Math.min(...ys) + size / 4;
  const y = Math.min(Math.max(edge, size / 2), height - size / 2);
  return shape("text", { class: kind, x, y, "font-size": size }, label);
}
