// Sends photos one at a time, and keeps each until the computer says that it is stored, or refuses it.

import { texts } from "./page.js";

const RETRY_MS = 1000;
const STALLED_MS = 20_000; // without a byte going out
const READING_MS = 120_000; // for the answer, after which the photo is sent again
const TRY_AGAIN = [0, 408, 409, 429, 503]; // no connection, or a computer that is busy for now
const NOT_THE_PHOTO = [500, 507]; // the computer's own trouble, so the same photo may do later

/**
 * @typedef {object} Refusal
 * @property {File} file
 * @property {string} why
 * @property {boolean} mayPass whether sending it again could help
 */

/** @template Answer */
export class Outbox {
  /** @type {File[]} the first is on its way */
  waiting = [];
  /** @type {Refusal[]} */
  refused = [];
  /** How many of this lot have been dealt with. */
  done = 0;
  /** @type {"sending" | "reading" | "waiting"} */
  doing = "sending";
  /** The share of the first that has gone out. */
  share = 0;

  /** @type {XMLHttpRequest | undefined} */
  #request;
  #timer = 0;
  #changed;
  #answered;

  /**
   * @param {() => void} changed
   * @param {(answer: Answer) => void} answered
   */
  constructor(changed, answered) {
    this.#changed = changed;
    this.#answered = answered;
    addEventListener("beforeunload", (event) => this.waiting.length && event.preventDefault());
  }

  /** @param {File[]} files */
  add(files) {
    const wasIdle = !this.waiting.length;
    this.waiting.push(...files);
    if (wasIdle && files.length) {
      this.done = 0;
      this.refused = [];
      this.#begin();
    }
    this.#changed();
  }

  stop() {
    this.waiting = [];
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.#changed();
  }

  #begin() {
    const [file] = this.waiting;
    if (!file) return;
    this.doing = "sending";
    this.share = 0;
    if (file.size > Number(texts.most_bytes)) this.#end({ file, why: texts.too_large, mayPass: false });
    else this.#send(file, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }

  /**
   * @param {File} file
   * @param {string} upload the same for each try, by which the computer counts the photo once
   */
  #send(file, upload) {
    const request = new XMLHttpRequest(); // fetch tells nothing of an upload's progress
    this.#request = request;
    request.upload.onprogress = ({ loaded, total }) => {
      this.share = total ? loaded / total : 1;
      this.doing = this.share < 1 ? "sending" : "reading";
      this.#after(this.share < 1 ? STALLED_MS : READING_MS, () => request.abort());
      this.#changed();
    };
    request.onloadend = async () => {
      const { status, responseText } = request;
      const isUnreadable = !status && !(await canRead(file));
      if (this.#request !== request || this.waiting[0] !== file) return;
      if (status === 200) {
        this.#answered(JSON.parse(responseText));
        this.#end();
      } else if (isUnreadable) {
        this.#end({ file, why: texts.unreadable, mayPass: false });
      } else if (TRY_AGAIN.includes(status)) {
        this.doing = "waiting";
        this.#after(RETRY_MS, () => this.#send(file, upload));
        this.#changed();
      } else {
        this.#end({ file, why: responseText, mayPass: NOT_THE_PHOTO.includes(status) });
      }
    };
    request.open("POST", `photo/${upload}`);
    request.send(file);
    this.#after(STALLED_MS, () => request.abort());
  }

  /** @param {Refusal} [refusal] */
  #end(refusal) {
    clearTimeout(this.#timer);
    if (refusal) this.refused.push(refusal);
    this.waiting.shift();
    this.done += 1;
    this.#begin();
    this.#changed();
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}

/**
 * A photo that was deleted since it was chosen fails just as a broken connection does.
 * @param {File} file
 */
function canRead(file) {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}
