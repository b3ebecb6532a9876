import { commonPlace } from "../type/common-face.ts";
import type { CommonCodes } from "./glyph-encoder.ts";

const [RETURN, SPACE, OPEN, CLOSE, MINUS, POINT, ZERO, NINE, BACKSLASH] = [13, 32, 40, 41, 45, 46, 48, 57, 92];
const [UPPER_C, UPPER_L, UPPER_M, UPPER_Z] = [67, 76, 77, 90];
const [LOWER_H, LOWER_R, LOWER_CASE] = [104, 114, 32];

/** A content stream as it is written. Bytes, not strings: a map has a hundred thousand numbers to format. */
export class Operators {
  private bytes = new Uint8Array(1 << 15);
  private length = 0;

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  /** ASCII only. */
  text(text: string): this {
    this.makeRoom(text.length);
    const { bytes, length } = this;
    for (let index = 0; index < text.length; index++) bytes[length + index] = text.charCodeAt(index);
    this.length += text.length;
    return this;
  }

  /** To two decimal places, and then a space. */
  number(value: number): this {
    if (!(Math.abs(value) < 1e7)) throw new RangeError(`A shape has the length ${value}`);
    this.makeRoom(12);
    const { bytes } = this;
    let at = this.length;
    const signed = Math.round(value * 100) | 0;
    if (signed < 0) bytes[at++] = MINUS;
    const hundredths = Math.abs(signed) % 100;
    let whole = (Math.abs(signed) / 100) | 0;
    for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) at++;
    let digit = at++;
    do {
      bytes[digit--] = ZERO + (whole % 10);
      whole = (whole / 10) | 0;
    } while (whole > 0);
    if (hundredths > 0) {
      bytes[at++] = POINT;
      bytes[at++] = ZERO + ((hundredths / 10) | 0);
      if (hundredths % 10 > 0) bytes[at++] = ZERO + (hundredths % 10);
    }
    bytes[at++] = SPACE;
    this.length = at;
    return this;
  }

  point(x: number, y: number): this {
    return this.number(x).number(y);
  }

  /** Shows text in a common font. A string of raw two-byte codes is half the length of a hexadecimal one. */
  commonText(text: string, { face, codes }: CommonCodes): void {
    this.text("[(");
    // Room for every character to be kerned and escaped.
    this.makeRoom(12 * text.length);
    const { bytes } = this;
    let at = this.length;
    let previous = 0;
    for (let index = 0; index < text.length; index++) {
      const place = commonPlace(text, index);
      const kern = face.kern(previous, place);
      if (kern !== 0) {
        const size = Math.abs(kern);
        bytes[at++] = CLOSE;
        if (kern > 0) bytes[at++] = MINUS;
        if (size >= 100) bytes[at++] = ZERO + ((size / 100) | 0);
        if (size >= 10) bytes[at++] = ZERO + (((size / 10) | 0) % 10);
        bytes[at++] = ZERO + (size % 10);
        bytes[at++] = OPEN;
      }
      const code = codes[place] ?? 0;
      bytes[at++] = 0;
      if (code === OPEN || code === CLOSE || code === BACKSLASH || code === RETURN) bytes[at++] = BACKSLASH;
      bytes[at++] = code === RETURN ? LOWER_R : code;
      previous = place;
    }
    this.length = at;
    this.text(")]TJ ");
  }

  /** SVG path data in absolute M, L, C and Z, with no numbers run together. Two decimal places are copied. */
  plainPath(data: string): void {
    this.makeRoom(3 * data.length + 3);
    const { bytes } = this;
    let at = this.length;
    let command = UPPER_M;
    let count = 0;
    let inNumber = false;
    let limit = bytes.length;
    for (let index = 0; index <= data.length; index++) {
      const code = index < data.length ? data.charCodeAt(index) : SPACE;
      if (code >= MINUS && code <= NINE) {
        if (code === POINT) limit = at + 3;
        if (at < limit) bytes[at++] = code;
        inNumber = true;
        continue;
      }
      if (inNumber) {
        inNumber = false;
        limit = bytes.length;
        bytes[at++] = SPACE;
        if (++count === (command === UPPER_C ? 6 : 2)) {
          bytes[at++] = command + LOWER_CASE;
          bytes[at++] = SPACE;
          count = 0;
          // Further points after a move are lines.
          if (command === UPPER_M) command = UPPER_L;
        }
      }
      if (code === UPPER_Z) {
        bytes[at++] = LOWER_H;
        bytes[at++] = SPACE;
      } else if (code > NINE) command = code;
    }
    this.length = at;
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
