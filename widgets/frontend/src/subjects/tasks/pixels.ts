/** Fills boxes in an image's memory. For 50,000 boxes, a canvas's `fillRect` is too slow. */

/** A colour with its opacity, packed as the image holds it. */
export type Packed = number;

/** `color` is any CSS colour that is opaque. */
export function packed(pen: CanvasRenderingContext2D, color: string, opacity: number): Packed {
  pen.fillStyle = color;
  const hex = String(pen.fillStyle);
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Int32Array(Uint8ClampedArray.of(...channels, 255 * opacity).buffer)[0] ?? 0;
}

export class Pixels {
  readonly image: ImageData;
  private readonly cells: Int32Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.image = new ImageData(width, height);
    this.cells = new Int32Array(this.image.data.buffer);
  }

  /** It replaces what was there. `right` and `bottom` are just outside the box. */
  fill(color: Packed, left: number, top: number, right: number, bottom: number): void {
    const { cells, width } = this;
    const end = Math.min(right, width);
    for (let row = top * width; row < bottom * width; row += width)
      for (let at = row + left; at < row + end; at++) cells[at] = color;
  }
}
