const [SPACE, MINUS, POINT, ZERO] = [32, 45, 46, 48];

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

  /** `fill` writes up to `most` bytes from `start`, and says where it stopped. */
  raw(most: number, fill: (bytes: Uint8Array, start: number) => number): this {
    this.makeRoom(most);
    this.length = fill(this.bytes, this.length);
    return this;
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
