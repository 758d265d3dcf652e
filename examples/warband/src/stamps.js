// Thousands of calls to drawImage would take a whole frame. So soldiers are stamped into one buffer of pixels,
// which costs the same with or without a graphics card.

/** @typedef {{offsets: Int32Array, colours: Uint32Array}} Stamp the pixels of a picture that aren't clear */

export class Sheet {
  #image;
  #pixels;

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} size of every stamp. The sheet has a margin that wide, so no stamp needs clipping.
   */
  constructor(width, height, size) {
    this.width = width;
    this.height = height;
    this.size = size;
    this.#image = new ImageData(width + 2 * size, height + 2 * size);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** @param {ImageData} picture @returns {Stamp} */
  stampOf(picture) {
    const colours = new Uint32Array(picture.data.buffer);
    const places = Int32Array.from(colours.keys()).filter((place) => colours[place] >>> 24 > 24);
    return {
      offsets: places.map((place) => Math.floor(place / this.size) * this.#image.width + place % this.size),
      colours: Uint32Array.from(places, (place) => colours[place]),
    };
  }

  /** @param {Stamp} stamp @param {number} x of its middle @param {number} y */
  stamp({ offsets, colours }, x, y) {
    const { size } = this;
    const left = Math.round(x + size / 2);
    const top = Math.round(y + size / 2);
    if (left < 0 || top < 0 || left > this.width + size || top > this.height + size) return;
    const pixels = this.#pixels;
    const corner = top * this.#image.width + left;
    for (let index = 0; index < offsets.length; index++) {
      const place = corner + offsets[index];
      if (colours[index] >>> 24 >= pixels[place] >>> 24) pixels[place] = colours[index]; // The more opaque wins.
    }
  }

  /** Replaces all that a canvas shows, and wipes the sheet. @param {CanvasRenderingContext2D} pen */
  print(pen) {
    pen.putImageData(this.#image, -this.size, -this.size);
    this.#pixels.fill(0);
  }
}
